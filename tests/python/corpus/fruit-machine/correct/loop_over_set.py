import random

fruit = ['Cherry', 'Bell', 'Lemon', 'Orange', 'Star', 'Skull']
purse = 100
history = []
answer = 'yes'
while answer == 'yes':
    purse -= 20
    spin = []
    while len(spin) < 3:
        spin += [fruit[random.randint(0, len(fruit) - 1)]]
    history.append(spin)
    print(', '.join(spin))
    for symbol in set(spin):
        if spin.count(symbol) == 3:
            if symbol == 'Skull':
                purse = 0
            else:
                purse += 500 if symbol == 'Bell' else 100
        elif spin.count(symbol) == 2:
            purse += -100 if symbol == 'Skull' else 50
    print('You now have', purse, 'pence')
    if purse < 20:
        break
    answer = input('Another go? ')
for number, old in enumerate(history, start=1):
    print(str(number).rjust(3), '/'.join(s[:2].upper() for s in old))
