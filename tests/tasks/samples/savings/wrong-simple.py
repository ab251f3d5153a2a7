start = float(input("Amount: "))
n = int(input("Years: "))
r = float(input("Rate: "))
for i in range(n):
    print("%.2f" % (start * (1 + r / 100 * (i + 1))))
