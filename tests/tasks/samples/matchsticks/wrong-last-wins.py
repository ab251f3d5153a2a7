from random import randint

pile = 15
mine = True
print("There are", pile, "matches.")
while pile > 0:
    if mine:
        count = int(input("How many do you pick up? "))
        if count not in (1, 2, 3) or count > pile:
            print("You can't do that")
            continue
    else:
        count = randint(1, 3)
        if count > pile:
            count = pile
        print("I pick up", count)
    pile = pile - count
    if not mine and pile > 0:
        print("There are", pile, "matches.")
    mine = not mine
print("You won!" if not mine else "The computer won!")
