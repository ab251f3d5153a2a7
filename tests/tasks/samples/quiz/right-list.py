questions = [("Name France's capital city: ", "paris"), ("A spider has how many legs? ", "8"), ("The red planet is: ", "mars")]
name = input("Who is playing? ")
points = 0
for number, (question, key) in enumerate(questions, 1):
    print("Question", number)
    if input(question).strip().lower() == key:
        points += 1
        print("Well done, that's right")
    else:
        print("Sorry, the answer was", key)
print(f"{name}, your total is {points}/3")
