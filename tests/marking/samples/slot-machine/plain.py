import random
drums = ["-BAR-", "-CHERRY-", "-DOLLAR-"]
euros = 5
who = input("Name? ")
while who == "":
    who = input("Try again: ")
again = "1"
while again == "1":
    input("Press Enter, " + who)
    euros = euros - 1
    print(who, "has", euros)
    a = drums[random.randint(0, 2)]
    b = drums[random.randint(0, 2)]
    c = drums[random.randint(0, 2)]
    print(a, b, c)
    if a == b and b == c:
        euros = euros + 10
    elif a == b or b == c or a == c:
        euros = euros + 1
    print(who, "now has", euros)
    if euros == 0:
        break
    again = input("1 to spin, 2 to leave: ")
    while again != "1" and again != "2":
        again = input("Only 1 or 2, please: ")
print(who, "leaves with", euros)
