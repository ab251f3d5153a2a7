score = 0
answer = input("What is the capital of France? ")
if answer.lower() == "paris":
    print("Correct!")
    score += 1
else:
    print("Wrong!")
answer = input("How many legs has a spider? ")
if answer == "8":
    print("Correct!")
    score += 1
else:
    print("Wrong!")
answer = input("Which planet is red? ")
if answer.lower() == "mars":
    print("Correct!")
    score += 1
else:
    print("Wrong!")
print("You scored", score, "out of 3")
