import random
wins = losses = 0
def is_win(a, b):
    # r > s, s > p, p > r
    if (a == 'r' and b == 's') or (a == 's' and b == 'p') \
            or (a == 'p' and b == 'r'):
        return True

def play():
    global wins, losses
    user = input("'r' for rock, 'p' for paper, 's' for scissors, 'q' to quit\n")[:1]
    if user == 'q':
        return None
    if user == '' or user not in 'rps':
        return 'Try again'
    computer = random.choice('rps')
    print('The computer chose', computer)
    if user == computer:
        wins += 0.5
        losses += 0.5
        return 'It\'s a tie'
    if is_win(user, computer):
        wins += 1
        return 'You won!'
    losses += 1
    return 'You lost!'

result = play()
while result is not None:
    print(result, wins, losses)
    result = play()
