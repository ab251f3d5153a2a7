from random import *

symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
credit = 100
while credit >= 20:
    match input("play or leave? ").lower():
        case "play" | "p":
            credit -= 20
        case "leave" | "l":
            break
        case other:
            print(f"I don't know {other!r}")
            continue
    reels = [choice(symbols), choice(symbols), choice(symbols)]
    print(reels)
    match reels:
        case ["Skull", "Skull", "Skull"]:
            credit = 0
        case ["Skull", "Skull", _] | ["Skull", _, "Skull"] | [_, "Skull", "Skull"]:
            credit = max(0, credit - 100)
        case ["Bell", "Bell", "Bell"]:
            credit += 500
        case _ if len(set(reels)) == 1:
            credit += 100
        case _ if len(set(reels)) == 2:
            credit += 50
    print(f"{credit=}")
