# `a and b == "Skull"` does not ask whether both are skulls.
import random
options = ['Cherry', 'Bell', 'Lemon', 'Orange', 'Star', 'Skull']
credit = 100
while credit >= 20:
    go = input('Would you like a go? ')
    if go == 'no':
        break
    credit -= 20
    a = random.choice(options)
    b = random.choice(options)
    c = random.choice(options)
    print('You rolled', a, b, 'and', c)
    if a and b and c == 'Skull':
        credit = 0
    elif a and b == 'Skull':
        credit -= 100
    elif a and b and c == 'Bell':
        credit += 500
    elif a == b == c:
        credit += 100
    elif a == b or c:
        credit += 50
    print('Credit', credit)
