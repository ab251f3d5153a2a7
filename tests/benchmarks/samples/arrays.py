def main():
    items = []
    for i in range(3000):
        items.append(i * 7919 % 3001)
    for sweep in range(1, 3000):
        for i in range(3000 - sweep):
            if items[i] > items[i + 1]:
                held = items[i]
                items[i] = items[i + 1]
                items[i + 1] = held
    print(items[1500])
main()
