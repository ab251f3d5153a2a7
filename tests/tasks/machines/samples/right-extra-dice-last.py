import random

n1 = input("Player 1 name: ")
n2 = input("Player 2 name: ")
s1 = s2 = 0
for r in range(5):
    a, b, c, d = [random.randint(1, 6) for i in range(4)]
    s1 += a + b + (10 if (a + b) % 2 == 0 else -5)
    s2 += c + d + (10 if (c + d) % 2 == 0 else -5)
    if a == b:
        s1 += random.randint(1, 6)
    if c == d:
        s2 += random.randint(1, 6)
    s1 = max(s1, 0)
    s2 = max(s2, 0)
    print(n1, "has", s1, "points")
    print(n2, "has", s2, "points")
while s1 == s2:
    s1 = random.randint(1, 6)
    s2 = random.randint(1, 6)
print(n1 if s1 > s2 else n2, "has won")
