#Fruit machine
#uses numbers for the reels
import random

def name(n):
	if n == 1:
		return "Cherry"
	if n == 2:
		return "Bell"
	if n == 3:
		return "Lemon"
	if n == 4:
		return "Orange"
	if n == 5:
		return "Star"
	return "Skull"

total = 100
while total > 19:
	try:
		option = int(input("Type 1 to play or 0 to stop "))
		if option not in [0, 1]:
			raise ValueError("only 0 or 1")
	except ValueError as problem:
		print("That was not valid:", problem)
		continue
	if option == 0:
		quit()
	total = total - 20
	slot1 = name(random.randrange(1, 7))
	slot2 = name(random.randrange(1, 7))
	slot3 = name(random.randrange(1, 7))
	print(slot1 + "\t" + slot2 + "\t" + slot3)
	skulls = 0
	for slot in slot1, slot2, slot3:
		if slot == "Skull":
			skulls = skulls + 1
	if skulls == 3:
		total = 0
	elif skulls == 2:
		total = total - 100
	elif slot1 == slot2 and slot2 == slot3:
		total = total + 100
		if slot1 == "Bell":
			total = total + 400 #makes it £5
	elif slot1 == slot2 or slot1 == slot3 or slot2 == slot3:
		total = total + 50
	print("Total:", total)
print("No money left")
