'''
Slot machine
Each drum is shuffled, and shows whatever ends up on top.
'''
import random
import time

euros = 5.0
while True:
    user = input('Name please: ').strip()
    if user:
        break
print(f'''Hello {user}!
  Balance  €{euros:5.2f}
  Spin     €{1:5.2f}
  Pair     €{1:5.2f}
  Triple   €{10:5.2f}''')
input('[Enter] pulls the lever ')
done = False
while not done:
    euros -= 1
    print(f'{user}: €{euros:.2f}')
    window = []
    for drum in range(3):
        faces = ['Bar', 'Cherry', 'Dollar']
        random.shuffle(faces)
        window.insert(0, faces.pop())
        time.sleep(.3)
    print(*map(str.upper, window))
    top = max(window.count(face) for face in window)
    euros += (0, 1, 10)[top - 1]
    print(f'{user}: €{euros:.2f}')
    done = euros <= 0
    while not done:
        key = input('1 again / 2 leave ')
        if key == '1':
            break
        done = key == '2'
print(f'{user} walks away with €{euros:g}')
