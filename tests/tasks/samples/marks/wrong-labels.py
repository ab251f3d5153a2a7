total = 0
for n in range(1, 6):
    m = int(input("Enter mark " + str(n) + ": "))
    total += m
    if n == 1 or m > top:
        top = m
    if n == 1 or m < bottom:
        bottom = m
print("The mean is", total / 5, "with a minimum of", top, "and a maximum of", bottom)
