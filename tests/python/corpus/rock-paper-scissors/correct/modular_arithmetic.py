from random import randrange
moves = ['rock', 'paper', 'scissors']
me = pc = 0.0
while True:
    mine = input('Enter human play (rock, paper, scissors): ')
    if mine == 'quit': break
    try:
        m = moves.index(mine)
    except ValueError as e:
        print(e)
        continue
    p = randrange(3)
    theirs = moves[p]
    print('Computer plays', theirs, end='.\n')
    gap = (m - p) % 3
    me += [.5, 1, 0][gap]
    pc += [.5, 0, 1][gap]
    print(['Tie.', 'Human wins.', 'Computer wins.'][gap])
    print('Score: Human {:g}, Computer {:g}.'.format(me, pc), end='\n\n')
