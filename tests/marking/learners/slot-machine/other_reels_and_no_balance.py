# The drums are digits, and there is no money at all.
import random

again = "y"
while again == "y":
    drums = [random.randint(0, 7) for _ in range(3)]
    print(drums)
    print("Lucky!" if len(set(drums)) == 1 else "Not this time")
    again = input("Another? (y/n) ")
