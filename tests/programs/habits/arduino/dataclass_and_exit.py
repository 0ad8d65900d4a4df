# It has a dataclass, a Counter, and sys.exit after the catch.
import sys
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    r: int
    c: int

    def toward(self, to: "Cell") -> "Cell":
        return Cell(self.r + (to.r > self.r) - (to.r < self.r), self.c + (to.c > self.c) - (to.c < self.c))


if __name__ == "__main__":
    R, C = map(int, input().split())
    cells = {Cell(r, c): sign for r in range(R) for c, sign in enumerate(input())}
    me = next(cell for cell in cells if cells[cell] == "I")
    robots = {cell for cell in cells if cells[cell] == "R"}
    for turn, key in enumerate(map(int, input()), 1):
        me = Cell(me.r + 1 - (key - 1) // 3, me.c + (key - 1) % 3 - 1)
        arrivals = Counter(robot.toward(me) for robot in robots)
        if me in arrivals:
            print("kraj", turn)
            sys.exit()
        robots = {cell for cell, count in arrivals.items() if count == 1}
    for r in range(R):
        print(*("I" if Cell(r, c) == me else "R" if Cell(r, c) in robots else "." for c in range(C)), sep="")
