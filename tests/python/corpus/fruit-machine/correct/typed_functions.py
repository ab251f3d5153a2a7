"""Fruit machine.

Coding challenge number 5.
"""

import random
from typing import List

SYMBOLS: List[str] = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
COST: int = 20


def pounds(pence: int) -> str:
    """Formats pence as pounds."""
    return f"£{pence // 100}.{pence % 100:02d}"


def spin(count: int = 3) -> List[str]:
    return [random.choice(SYMBOLS) for _ in range(count)]


def settle(reels: List[str], credit: int) -> int:
    skulls = reels.count("Skull")
    if skulls == 3:
        return 0
    if skulls == 2:
        return max(credit - 100, 0)
    different = len(set(reels))
    if different == 1:
        return credit + (500 if reels[0] == "Bell" else 100)
    return credit + 50 if different == 2 else credit


def confirm(question: str) -> bool:
    while True:
        answer = input(f"{question} [yes/no] ").strip().lower()
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        print("Please answer yes or no.")


def main() -> None:
    credit = 100
    while credit >= COST and confirm(f"You have {pounds(credit)}. Spin?"):
        reels = spin()
        print(" | ".join(f"{reel:^8}" for reel in reels))
        credit = settle(reels=reels, credit=credit - COST)
    print("You finish with", pounds(credit))


if __name__ == "__main__":
    main()
