balance = 100
while True:
    print("1. Balance  2. Deposit  3. Withdraw  4. Quit")
    choice = input("Choose: ")
    if choice == "1":
        print("Your balance is", balance)
    elif choice == "2":
        balance += int(input("Amount to deposit: "))
        print("Your balance is", balance)
    elif choice == "3":
        amount = int(input("Amount to withdraw: "))
        if amount > balance:
            print("Not enough money")
        else:
            balance -= amount
            print("Your balance is", balance)
    elif choice == "4":
        break
