"""An order for a module's functions in which each resembles those just before it, so that they compress better."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Mapping

# A few instructions, from any call or constant.
_PHRASE = re.compile(rb"(?=([\x10\x41].{5}))", re.DOTALL)
# Half of what gzip can look back over.
_WINDOW_BYTES = 16_000
# A commoner phrase is always somewhere near.
_MOST_USERS = 40
# Keeps a tiny function from winning with one phrase.
_HANDICAP = 4


def in_order_of_likeness(bodies: Mapping[int, bytes]) -> list[int]:
    phrases = {index: set(_PHRASE.findall(body)) for index, body in bodies.items()}
    users = defaultdict(list)
    for index, own in phrases.items():
        for phrase in own:
            users[phrase].append(index)
    # Whole numbers, so that the order does not depend on the order of a set.
    shares = {index: 2**20 // (len(own) + _HANDICAP) for index, own in phrases.items()}
    # For each function that is not yet placed, how much of it is in the window.
    likeness = dict.fromkeys(bodies, 0)
    in_window: Counter[bytes] = Counter()

    def move(index: int, step: int) -> None:
        for phrase in phrases[index]:
            in_window[phrase] += step
            came_or_went = in_window[phrase] == max(step, 0)
            if came_or_went and len(users[phrase]) <= _MOST_USERS:
                for user in users[phrase]:
                    if user in likeness:
                        likeness[user] += step * shares[user]

    order: list[int] = []
    window: deque[int] = deque()
    size = 0
    while likeness:
        best = max(likeness, key=likeness.__getitem__)
        del likeness[best]
        order.append(best)
        window.append(best)
        size += len(bodies[best])
        move(best, 1)
        while size > _WINDOW_BYTES and len(window) > 1:
            size -= len(bodies[window[0]])
            move(window.popleft(), -1)
    return order
