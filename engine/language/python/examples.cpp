// The language reference that the editor shows.

#include "language/python/python.h"

namespace arcade::python {
namespace {

constexpr ReferenceEntry kPythonReference[] = {
    {"Basics", "Printing",
     "print shows its values on one line. An f-string fills in each { }. A comment starts with #.",
     R"(credit = 80  # In pence.
print("Credit:", credit)
print(f"That is £{credit / 100:.2f}")
)",
     "Credit: 80\nThat is £0.80\n", ""},
    {"Basics", "Asking",
     "input always gives text. int makes a whole number from it, and str does the reverse.",
     R"(name = input("Your name? ")
bet = int(input("Your bet? "))
print(name + " could win " + str(bet * 10))
)",
     "Sam could win 30\n", "Sam\n3\n"},
    {"Basics", "Arithmetic", "// divides and rounds down, % gives the remainder, and ** is a power.",
     "print(7 / 2, 7 // 2, 7 % 2, 7 ** 2)\n", "3.5 3 1 49\n", ""},
    {"Basics", "Chance", "randint can give either end. choice picks one item of a list.",
     R"(import random
print(random.randint(1, 6))
print(random.choice(["Cherry", "Bell"]))
)",
     "", ""},
    {"Decisions", "if, elif and else",
     "The first condition that holds wins. Join conditions with and, or and not.",
     R"(a, b, c = "Bell", "Star", "Bell"
if a == b == c:
    print("Three alike")
elif a == b or b == c or a == c:
    print("Two alike")
else:
    print("No luck")
)",
     "Two alike\n", ""},
    {"Decisions", "try and except", "If a line under try fails, the matching except runs instead.",
     R"(try:
    bet = int(input("Your bet? "))
except ValueError:
    print("That is not a number.")
)",
     "That is not a number.\n", "lots\n"},
    {"Loops", "while", "It repeats for as long as its condition holds. break leaves it early.",
     R"(credit = 100
while credit >= 20:
    if input("Spin? ") == "n":
        break
    credit -= 20
print(credit)
)",
     "80\n", "y\nn\n"},
    {"Loops", "for", "It takes each item in turn. range stops just before its second number.",
     R"(for go in range(1, 3):
    print("Go", go)
)",
     "Go 1\nGo 2\n", ""},
    {"Collections", "Lists", "Items are numbered from 0.",
     R"(reels = ["Bell", "Star"]
reels.append("Bell")
print(reels[0], len(reels), reels.count("Bell"), "Skull" in reels)
)",
     "Bell 3 2 False\n", ""},
    {"Collections", "Dictionaries", "Each key leads to a value.",
     R"(beats = {"rock": "scissors", "paper": "rock"}
print(beats["rock"], "lizard" in beats)
)",
     "scissors False\n", ""},
    {"Collections", "Text", "Its methods give new text, and leave the old as it was.",
     R"(move = " Rock ".strip().lower()
print(move, move[0], move.isdigit())
)",
     "rock r False\n", ""},
    {"Functions", "def", "return hands a value back. A function needs global to change a main variable.",
     R"(def pay(prize):
    global credit
    credit += prize
    return credit

credit = 80
print(pay(50))
)",
     "130\n", ""},
};

}  // namespace

std::span<const ReferenceEntry> reference() {
    return kPythonReference;
}

}  // namespace arcade::python
