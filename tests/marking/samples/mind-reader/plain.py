import random
BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
seen = {"rock": 0, "paper": 0, "scissors": 0}
player_points = 0
robot_points = 0
while True:
    top = max(seen.values())
    favourites = [move for move in seen if seen[move] == top]
    guess = favourites[0] if len(favourites) == 1 else random.choice(list(seen))
    robot = BEATEN_BY[guess]
    player = input("rock, paper or scissors? ")
    seen[player] += 1
    print(f"I expected {guess}, so I play {robot}.")
    if robot == player:
        player_points += 0.5
        robot_points += 0.5
    elif BEATEN_BY[player] == robot:
        robot_points += 1
    else:
        player_points += 1
    print(f"Player {player_points}, robot {robot_points}")
