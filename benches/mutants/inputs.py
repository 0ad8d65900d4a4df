"""Random inputs for the long search. They share no code with the judge's own cases."""

from random import Random


def arduino(random: Random) -> str:
    rows, cols = random.randint(1, 14), random.randint(1, 14)
    density = random.choice([0.02, 0.05, 0.15, 0.4])
    grid = [["R" if random.random() < density else "." for _ in range(cols)] for _ in range(rows)]
    row, col = random.randrange(rows), random.randrange(cols)
    grid[row][col] = "I"
    keys, count = "", random.choice([1, 1, 2, 3, 4, 8])
    while len(keys) < count:
        key = random.randrange(9)
        r, c = row + 1 - key // 3, col + key % 3 - 1
        if 0 <= r < rows and 0 <= c < cols:
            keys, row, col = keys + str(key + 1), r, c
    return "\n".join([f"{rows} {cols}", *map("".join, grid), keys, ""])


def snake(random: Random) -> str:
    unit, longest, lean = random.choice([1, 1, 1, 7, 10**7]), random.randint(2, 8), random.random()
    turns = [
        f"{unit * random.randint(1, longest)} {'L' if random.random() < lean else 'R'}"
        for _ in range(random.randint(0, 12))
    ]
    return "\n".join([str(unit * random.randint(1, 10)), str(len(turns)), *turns, ""])


def pattern(random: Random) -> str:
    """The snake is glued together from pieces of the trigger, so that it nearly matches in many places."""
    letters = [(random.randint(1, 2), random.choice([1, 2, -1])) for _ in range(random.choice([2, 2, 3]))]
    word = random.choices(letters, k=random.randint(1, 9))
    text: list[tuple[int, int]] = []
    for _ in range(random.randint(1, 8)):
        cut = random.randrange(len(word))
        text += random.choice([word, word[:cut], word[cut:], random.choices(letters)])
    shapes = [shape(random, text + word[:1]), shape(random, word)]
    return "\n".join([" ".join(str(len(it)) for it in shapes), *(f"{x} {y}" for it in shapes for x, y in it), ""])


def shape(random: Random, word: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Each letter is a run to the east and a rise. The shape is then rotated, and perhaps reversed."""
    x, y = random.randint(-9, 9), random.randint(-9, 9)
    points = [(x, y)]
    for run, rise in word:
        points += [(x + run, y), (x + run, y + rise)]
        x, y = points[-1]
    if random.random() < 0.5:
        points.append((x + random.randint(1, 2), y))
    for _ in range(random.randrange(4)):
        points = [(-y, x) for x, y in points]
    return points[:: random.choice([1, -1])]


MAKERS = {"arduino": arduino, "snake": snake, "pattern": pattern}
