# Wrong. A word crashes the question that is behind the menu's third entry.
import random
name = ""
while name == "":
    name = input("Your name: ")
euros, width = 5, 20
while euros > 0:
    key = input("s to spin, q to quit, w to set the width: ")
    if key == "q":
        break
    if key == "w":
        width = int(input("How wide? "))
    elif key == "s":
        drums = [random.choice(["Bar", "Cherry", "Dollar"]) for _ in range(3)]
        euros += [0, 10, 1, 0][len(set(drums))] - 1
        print("-" * width)
        print(name, drums, f"You have €{euros}")
