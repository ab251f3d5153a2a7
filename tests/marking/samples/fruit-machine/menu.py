import random, time

SYMBOLS = ["🍒", "🔔", "🍋", "🍊", "⭐", "💀"]


def play():
    player = {"credit": 100, "spins": 0}
    while player["credit"] >= 20:
        if input("Roll or cash out? (r/c) ").lower() == "c":
            break
        player["credit"] -= 20
        player["spins"] += 1
        reels = []
        for _ in range(3):
            reels.append(random.choice(SYMBOLS))
        time.sleep(1)
        print(" | ".join(reels))
        if reels.count("💀") == 3:
            player["credit"] = 0
        elif reels.count("💀") == 2:
            player["credit"] -= 100
        elif len(set(reels)) == 1:
            player["credit"] += 500 if reels[0] == "🔔" else 100
        elif len(set(reels)) == 2:
            player["credit"] += 50
        reels.clear()
        print(f"£{player['credit'] / 100:.2f}")
    print("That's all")


while True:
    print("1. Rules\n2. Play\n3. Exit")
    option = input("> ")
    if option == "1":
        print("Match symbols to win.")
        input("Press enter to go back")
    elif option == "2":
        play()
    elif option == "3":
        break
