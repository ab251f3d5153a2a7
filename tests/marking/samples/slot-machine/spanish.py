import random


def pide(texto):
    return input(texto).strip()


def opcion(quien):
    while True:
        try:
            n = int(pide(quien + ": 1 otra vez, 2 salir "))
            if n in (1, 2):
                return n
        except ValueError:
            pass
        print("No vale, " + quien)


def main():
    quien = ""
    while not quien.isalpha():
        quien = pide("¿Cómo te llamas? ")
    saldo = 500
    pide("Pulsa Intro ")
    while True:
        saldo -= 100
        tirada = random.choices([1, 2, 3], k=3)
        for n in tirada:
            if n == 1:
                print("-DOLLAR-", end=" ")
            elif n == 2:
                print("-BAR-", end=" ")
            else:
                print("-CHERRY-", end=" ")
        saldo += {1: 1000, 2: 100, 3: 0}[len(set(tirada))]
        print(f"\n{quien}, tienes €{saldo // 100}")
        if saldo == 0 or opcion(quien) == 2:
            return


if __name__ == "__main__":
    main()
