left = int(input("Change: "))
for value in (50, 20, 10, 5, 2, 1):
    count = 0
    while left >= value:
        left -= value
        count += 1
    print(f"{count} x {value}p")
