import random
REELS = {1: "Cherry", 2: "Bell", 3: "Lemon", 4: "Orange", 5: "Star", 6: "Skull"}
player = {"credit": 100, "goes": 0}

def prize(first, second, third):
    row = [first, second, third]
    if row.count("Skull") == 3: return -player["credit"]
    if row.count("Skull") == 2: return -100
    if row.count("Bell") == 3: return 500
    return [0, 100, 50, 0][len({first, second, third})]

player["name"] = input("What is your name? ").title()
while not player["credit"] < 20:
    reply = input("{name}, you have {credit}p. Roll? ".format(name=player["name"], credit=player["credit"]))
    if reply in {"no", "n"}:
        break
    player["credit"] -= 20; player["goes"] += 1
    shown = [REELS[random.randint(1, 6)] for _ in "abc"]
    print("{} {} {}".format(*shown))
    player["credit"] += prize(*shown)
print(player)
