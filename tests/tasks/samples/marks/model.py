marks = []
for i in range(5):
    marks.append(int(input("Mark: ")))
print("Highest:", max(marks))
print("Lowest:", min(marks))
print("Average:", sum(marks) / 5)
