def show(money):
    print(f"You have £{money}")

money = 100
option = ""
while option != "4":
    print("1) See balance")
    print("2) Withdraw")
    print("3) Deposit")
    print("4) Exit")
    option = input("> ")
    if option == "1":
        show(money)
    if option == "3":
        more = int(input("How much? "))
        money = money + more
        show(money)
    if option == "2":
        less = int(input("How much? "))
        if less <= money:
            money = money - less
            show(money)
        else:
            print("Insufficient funds")
print("Goodbye")
