def main():
    total = 0
    for i in range(1, 3001):
        for j in range(1, 3001):
            if (i + j) % 3 == 0:
                total = total + i * j % 7
    print(total)
main()
