import random
def menu():
    print("1) Play\n2) Help\n3) Quit")
    return input("Choice: ")
hs = cs = 0
while True:
    m = menu()
    if m == "3": break
    if m == "2": print("rock beats scissors"); continue
    if m != "1": continue
    p = input("r, p or s: ")
    if p not in "rps" or p == "": print("bad"); continue
    k = random.randint(1,3)
    c = "r" if k == 1 else "p" if k == 2 else "s"
    print("Computer chose " + c)
    if p == c: hs += .5; cs += .5
    elif p+c in ("rs","pr","sp"): hs += 1
    else: cs += 1
    print(hs, cs)
