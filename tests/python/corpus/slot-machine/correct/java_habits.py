import random;
import math;

drumNames = ["BAR", "CHERRY", "DOLLAR"];
drums = ["", "", ""];
playerBalance = 5;
playerName = "";
while (len(playerName.replace(" ", "")) == 0):
    playerName = str(input("Enter name: "));
print("Hi %s. Balance: %d euro. Spin: 1 euro. Pair: 1 euro. Triple: 10 euro." % (playerName, playerBalance));
input("Hit Enter to pull the lever");
userChoice = 1;
while ((userChoice == 1) and (playerBalance > 0)):
    playerBalance -= 1;
    print("%s, balance: %d" % (playerName, playerBalance));
    i = 0;
    while (i < len(drums)):
        drums[i] = drumNames[math.floor(random.randrange(3))];
        i += 1;
    print("-%s- -%s- -%s-" % (drums[0], drums[1], drums[2]));
    matches = 0;
    for x in range(0, 3):
        for y in range(x + 1, 3):
            if (drums[x] == drums[y]):
                matches += 1;
    if (matches == 3):
        playerBalance += 10;
    elif (matches == 1):
        playerBalance += 1;
    else:
        pass;
    print("%s, new balance: %d" % (playerName, playerBalance));
    if (playerBalance > 0):
        text = input("1 to spin, 2 to quit: ");
        while (text.isdigit() == False or int(text) < 1 or int(text) > 2):
            text = input("Invalid. 1 to spin, 2 to quit: ");
        userChoice = int(text);
print("Bye %s, you have %d euro" % (playerName, playerBalance));
