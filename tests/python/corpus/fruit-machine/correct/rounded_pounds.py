from random import randint
from time import sleep

wheel=['cherry','bell','lemon','orange','star','skull']
money=1.00
while True:
  print("You have £%.2f"%money)
  if money<0.2:
    print("You can't afford another go :(")
    break
  ans=input("Press enter to roll or type quit: ")
  if ans.lower()=='quit':
    print('You leave with £%.2f'%money)
    break
  money=round(money-0.2,2)
  roll=[]
  for i in range(3):
    roll.append(wheel[randint(0,5)])
    print(roll[i],end=' ',flush=True)
    sleep(0.5)
  print()
  if roll.count('skull')==3:
    money=0
  elif roll.count('skull')==2:
    money=max(0,money-1)
  elif roll.count('bell')==3:
    money+=5
  elif roll.count(roll[0])==3:
    money+=1
  elif roll.count(roll[0])==2 or roll.count(roll[1])==2:
    money+=0.5
  money=round(money,2)
