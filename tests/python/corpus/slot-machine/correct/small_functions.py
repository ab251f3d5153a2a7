import random

DRUM = ("Bar", "Cherry", "Dollar")
PRIZES = {1: 10, 2: 1, 3: 0}


def ask_name():
    name = ""
    while not name:
        name = input("Name: ").strip().capitalize()
    return name


def ask_number(prompt, low=1, high=2):
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            print("Numbers only.")
        else:
            if low <= number <= high:
                return number
            print(f"Choose from {low} to {high}.")


def banner(text, mark="-", width=28):
    print(mark * width, text, mark * width, sep="\n")


def play(name, balance):
    balance -= 1
    print(f"{name}, you have €{balance} after paying.")
    drums = tuple(random.choice(DRUM) for _ in range(3))
    banner(" ".join(f"-{drum.upper()}-" for drum in drums))
    prize = PRIZES[len(set(drums))]
    if prize:
        banner(f"{name} wins €{prize}", mark="#")
    return balance + prize


def main():
    name = ask_name()
    balance = 5
    print(f"{name}, you have €{balance}. A spin is €1. A pair pays €1 and a triple €10.")
    input("Press Enter to pull the lever...")
    while True:
        balance = play(name, balance)
        print(f"{name}, your balance is €{balance}.")
        if not balance or ask_number("1 = spin, 2 = leave: ", high=2) == 2:
            break
    print(f"{name} leaves with €{balance}.")


if __name__ == '__main__':
    main()
