# Right. No one variable holds the credit, and it is first shown after a go.
import random
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
spent = 0
won = 0
while 100 + won - spent >= 20:
    ans = input("Do you want to play? (Y/N): ")
    if ans.upper() == "N":
        break
    spent += 20
    r = [random.choice(symbols) for i in range(3)]
    print(r)
    if r.count("Skull") == 3: spent = 100 + won
    elif r.count("Skull") == 2: spent += 100
    elif r.count("Bell") == 3: won += 500
    elif len(set(r)) == 1: won += 100
    elif len(set(r)) == 2: won += 50
    print("You now have", max(0, 100 + won - spent), "p")
