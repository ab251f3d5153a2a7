# Another brief: two people play, once. Its winners are right.
first = input("Player 1? ")
second = input("Player 2? ")
if first == second:
    print("A tie")
elif (first, second) in [("Rock", "Scissors"), ("Paper", "Rock"), ("Scissors", "Paper")]:
    print("Player 1 wins")
elif (second, first) in [("Rock", "Scissors"), ("Paper", "Rock"), ("Scissors", "Paper")]:
    print("Player 2 wins")
else:
    print("That is not a move")
