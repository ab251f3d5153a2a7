def show(money):
    print(f"You have £{money}")

money = 100
option = ""
while option != "4":
    print("1) See balance")
    print("2) Deposit")
    print("3) Withdraw")
    print("4) Exit")
    option = input("> ")
    if option == "1":
        show(money)
    if option == "2":
        more = int(input("How much? "))
        money = money + more
        show(money)
    if option == "3":
        less = int(input("How much? "))
        if less <= money + 50:
            money = money - less
            show(money)
        else:
            print("Insufficient funds")
print("Goodbye")
