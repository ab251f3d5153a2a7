import random

def name_to_number(name):
    order = ["rock", "spock", "paper", "lizard", "scissors"]
    for number in range(5):
        if order[number] == name:
            break
    else:
        return -1
    return number

def number_to_name(number):
    assert 0 <= number < 5, "no such move"
    return "rock spock paper lizard scissors".split(" ")[number]

player_score = 0
comp_score = 0
while True:
    player_choice = input("rock, paper, scissors, lizard or spock? ").lower()
    player_number = name_to_number(player_choice)
    if player_number < 0:
        print("Error: not a move")
        continue
    comp_number = random.randrange(0, 5)
    comp_choice = number_to_name(comp_number)
    print("Computer chooses " + comp_choice)
    difference = (comp_number - player_number) % 5
    if difference == 0:
        player_score += 0.5
        comp_score += 0.5
    elif difference <= 2:
        comp_score += 1
    else:
        player_score += 1
    print("Player: " + str(player_score) + "  Computer: " + str(comp_score))
