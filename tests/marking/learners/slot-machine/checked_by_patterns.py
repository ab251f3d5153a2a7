# Right. It checks answers with regular expressions.
import random, re
m = 5
n = input("Name? ")
while not re.match(r"^[A-Za-z][A-Za-z '-]*$", n):
    n = input("Letters only. Name? ")
input(n + ", press Enter to pull the lever")
while True:
    m -= 1
    print(n + ", you have €" + str(m) + " left")
    d = [random.choice(["BAR", "CHERRY", "DOLLAR"]) for _ in range(3)]
    print("-" * 20); print(" ".join("-" + x + "-" for x in d)); print("-" * 20)
    w = {1: 10, 2: 1, 3: 0}[len(set(d))]
    if w:
        print("#" * 20); print(n + ", you win €" + str(w)); print("#" * 20)
    m += w
    print(n + ", your balance is €" + str(m))
    if m == 0:
        print("Sorry " + n + ", no money left")
        break
    c = input(n + ", again? y/n ")
    while not re.fullmatch("[yn]", c, re.I):
        c = input(n + ", y or n ")
    if c.lower() == "n":
        print(n + ", you leave with €" + str(m)); break
