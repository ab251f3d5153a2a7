import random

hand = [random.randint(1, 10), random.randint(1, 10)]
while True:
    print("Cards:", hand)
    print("That makes", sum(hand))
    if sum(hand) > 21:
        print("You went bust, so the dealer wins")
        break
    move = input("Type twist or stick: ")
    if move == "twist":
        hand.append(random.randint(1, 10))
    elif move == "stick":
        bank = random.randint(16, 21)
        print("Dealer:", bank)
        print("You win!" if sum(hand) > bank else "The dealer wins")
        break
