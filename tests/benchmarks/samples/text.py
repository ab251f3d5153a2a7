def main():
    found = 0
    for i in range(1, 200001):
        message = "You have " + str(i) + " pence"
        loud = message.upper()
        for j in range(len(loud)):
            if loud[j:j + 1] == "E":
                found = found + 1
    print(found)
main()
