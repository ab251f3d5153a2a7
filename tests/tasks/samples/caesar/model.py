text = input("Message: ").lower()
shift = int(input("Shift: "))
secret = ""
for letter in text:
    if letter.isalpha():
        secret += chr((ord(letter) - 97 + shift) % 26 + 97)
    else:
        secret += letter
print("Encrypted:", secret)
