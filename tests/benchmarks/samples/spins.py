from random import randint
def main():
    symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
    pairs = 0
    for go in range(1000000):
        a = symbols[randint(0, 5)]
        b = symbols[randint(0, 5)]
        c = symbols[randint(0, 5)]
        if a == b or a == c or b == c:
            pairs = pairs + 1
    print(pairs // 10000)
main()
