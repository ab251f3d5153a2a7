from random import choice as pick

def get_name():
    who = input("Who is playing? ")
    return who if who.strip() else get_name()

def again(who):
    reply = input("{}: 1 spins, 2 leaves ".format(who))
    if reply not in ("1", "2"):
        print("Sorry {}, try again.".format(who))
        return again(who)
    return reply == "1"

def turn(who, cash):
    cash -= 1
    print("{who}, €{cash} left".format(who=who, cash=cash))
    a, b, c = [pick(["Bar", "Cherry", "Dollar"]) for _ in range(3)]
    print("{:-^30}\n-{}- -{}- -{}-\n{:-^30}".format("", a, b, c, "").upper())
    if a == b == c:
        cash += 10
    elif a in (b, c) or b == c:
        cash += 1
    print("{}, you have €{}".format(who, cash))
    if cash > 0 and again(who):
        turn(who, cash)
    else:
        print("So long, {}. You take home €{}".format(who, cash))

player = get_name()
input("Press Enter, " + player)
turn(player, 5)
