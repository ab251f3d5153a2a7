# Nothing stops the game at a balance of 0.
import random
symbols = ["Bar", "Cherry", "Dollar"]
name = input("name: ")
while not name.strip(): name = input("name: ")
bal = 5
input("enter to pull")
while 1:
    bal = bal - 1
    s = [symbols[random.randrange(len(symbols))] for n in (1, 2, 3)]
    print(s[::-1][::-1])
    s2 = s[:]
    s2.sort()
    if s2[0] == s2[2]: bal = bal + 10
    elif s2[0] == s2[1] or s2[1] == s2[2]: bal = bal + 1
    print(name, bal)
    c = input("1 spin 2 leave")
    while c != "1" and c != "2": c = input("1 spin 2 leave")
    if c == "2": raise SystemExit
