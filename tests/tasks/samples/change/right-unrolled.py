left = int(input("How much change? "))
fifties = left // 50
left = left - fifties * 50
twenties = left // 20
left = left - twenties * 20
tens = left // 10
left = left - tens * 10
fives = left // 5
left = left - fives * 5
print("Fifties:", fifties)
print("Twenties:", twenties)
print("Tens:", tens)
print("Fives:", fives)
print("Twos:", left // 2)
print("Ones:", left % 2)
