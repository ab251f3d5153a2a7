pence = int(input("Amount in pence: "))
for coin in [50, 20, 10, 5, 2, 1]:
    print(coin, "p coins:", pence // coin)
    pence = pence % coin
