amount = float(input("How much do you have? "))
interest = float(input("What is the rate? "))
length = int(input("For how many years? "))
done = 0
while done < length:
    done += 1
    amount += amount * interest / 100
    print("After", done, "years you have £" + str(round(amount, 2)))
