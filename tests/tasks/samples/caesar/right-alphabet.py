letters = "abcdefghijklmnopqrstuvwxyz"
words = input("What shall I encode? ").lower()
key = int(input("Key: "))
out = []
for c in words:
    out.append(letters[(letters.index(c) + key) % 26] if c in letters else c)
print("The code is", "".join(out))
