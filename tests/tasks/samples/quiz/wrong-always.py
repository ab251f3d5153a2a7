s = 0
if input("Capital of France? ").lower() == "paris" or "Paris":
    print("Right")
    s += 1
else:
    print("Incorrect")
if input("Spider legs? ") == "8":
    print("Right")
    s += 1
else:
    print("Incorrect")
if input("Red planet? ").lower() == "mars":
    print("Right")
    s += 1
else:
    print("Incorrect")
print("Score:", s)
