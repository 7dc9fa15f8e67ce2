"""A Battleship bot for warroom. It fires at random, and then around each hit."""

import random
import sys

ROWS = "ABCDEFGHIJ"


def distance(a: str, b: str) -> int:
    """Count the steps between two squares, such as B7 and C7."""
    return abs(ROWS.index(a[0]) - ROWS.index(b[0])) + abs(int(a[1:]) - int(b[1:]))


def main() -> None:
    targets: list[str] = []  # the squares left to fire at, best first
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "game":
            side = int(rest[0])
            targets = [f"{row}{col + 1}" for row in ROWS[:side] for col in range(side)]
            # Try this: search only the black squares of a chessboard first.
            random.Random(1).shuffle(targets)
        elif word == "place":
            # Try this: hide the fleet yourself.
            print("random", flush=True)
        elif word == "fire":
            count = int(rest[0])
            print(*targets[:count], flush=True)
        elif word in ("result", "water"):
            known = rest if word == "water" else rest[:1]
            targets = [square for square in targets if square not in known]
            if word == "result" and rest[1] == "hit":
                # Try this: follow a line of hits, and stop once the ship is sunk.
                targets.sort(key=lambda square: distance(square, rest[0]) != 1)
        # Try this: after word == "opponent", rest is their name, and after
        # word == "fleet", where their ships were, like ["A1h", "C3v"]. Count each
        # ship[:-1] under that name, and at the next "game" fire there first.


if __name__ == "__main__":
    main()
