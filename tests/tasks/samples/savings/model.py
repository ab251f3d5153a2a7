money = float(input("Starting amount: "))
rate = float(input("Interest rate in percent: "))
years = int(input("Number of years: "))
for year in range(1, years + 1):
    money = money * (1 + rate / 100)
    print(f"Year {year}: {money:.2f}")
