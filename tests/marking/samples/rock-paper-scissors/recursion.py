from random import randint
def show(n):
    if n == 0: print("rock")
    if n == 1: print("paper")
    if n == 2: print("scissors")
def game(h, c):
    x = int(input("rock=0 paper=1 scissors=2 "))
    y = randint(0,2)
    show(x); show(y)
    r = (x-y)%3
    h, c = h + [.5,1,0][r], c + [.5,0,1][r]
    print(f"{h:g}-{c:g}")
    input("enter")
    game(h,c)
game(0,0)
