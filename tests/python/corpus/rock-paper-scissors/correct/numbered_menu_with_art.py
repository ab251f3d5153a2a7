import random

rock = r"""
    ____
---'  __)
     (__)
---.(__)
"""
paper = r'''
    ____
---'  __)___
       _____)
---.______)
'''
scissors = """
    ____
---'  __)___
       _____)
---.(__)
"""
art = [rock, paper, scissors]
names = ["rock", "paper", "scissors"]
you = 0
cpu = 0
rounds = 0
while True:
    for i in range(len(names)):
        print(i + 1, names[i], sep=") ")
    typed = input("Choose 1, 2 or 3: ")
    if not typed.isnumeric() or int(typed) not in range(1, 4):
        print("Invalid")
        continue
    your_move = names[int(typed) - 1]
    cpu_move = random.choice(names)
    print(art[names.index(your_move)], "versus", art[names.index(cpu_move)])
    rounds += 1
    if your_move == cpu_move:
        you += 0.5
        cpu += 0.5
    elif your_move + cpu_move in ["rockscissors", "paperrock", "scissorspaper"]:
        you += 1
    else:
        cpu += 1
    print(f"You {you} : {cpu} CPU  ({you / rounds:.0%} of the points)")
