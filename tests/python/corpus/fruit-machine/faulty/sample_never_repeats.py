# sample never picks a symbol twice, so nothing is ever won.
import random

def main():
    funds = 100
    faces = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
    while funds >= 20:
        if input("Spin the reels? (yes/no): ").lower() == "no":
            return
        funds -= 20
        reels = random.sample(faces, 3)
        print(" ".join(reels))
        counts = {face: reels.count(face) for face in set(reels)}
        if 3 in counts.values():
            funds += 100
        elif max(counts.values()) == 2:
            funds += 50
        print("Funds: {:>4}p".format(funds))

main()
