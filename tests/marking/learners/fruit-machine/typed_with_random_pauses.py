# Right. Each letter is followed by a random pause.
import random, sys, time
def say(t):
    for ch in t:
        sys.stdout.write(ch)
        sys.stdout.flush()
        time.sleep(random.uniform(0.01, 0.05))
    print()
def ask(t):
    say(t)
    return input("> ").lower()
symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
money = 100
who = ask("What is your name?")
if ask("Want the rules? (y/n)") == "y":
    say("Each go costs 20p. Two the same wins 50p.")
while money >= 20:
    if ask("Spin? (y/n)") != "y":
        break
    money -= 20
    r = [random.choice(symbols) for i in range(3)]
    say(" ".join(r))
    if r.count("Skull") == 3: money = 0
    elif r.count("Skull") == 2: money -= 100
    elif r.count("Bell") == 3: money += 500
    elif len(set(r)) == 1: money += 100
    elif len(set(r)) == 2: money += 50
    say(f"You have {max(money,0)}p")
say("Bye " + who)
