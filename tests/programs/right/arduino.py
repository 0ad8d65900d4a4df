"""Solves 8972 on a grid, where each robot tries all eight steps."""

import sys

STEPS = [(1, -1), (1, 0), (1, 1), (0, -1), (0, 0), (0, 1), (-1, -1), (-1, 0), (-1, 1)]


def chase(r: int, c: int, row: int, col: int) -> tuple[int, int]:
    best, cell = 1000, (r, c)
    for down, right in STEPS:
        distance = abs(r + down - row) + abs(c + right - col)
        if distance < best:
            best, cell = distance, (r + down, c + right)
    return cell


def play(rows: int, cols: int, grid: list[list[str]], keys: str) -> str:
    row, col = divmod("".join(map("".join, grid)).index("I"), cols)
    robots = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "R"]
    for turn in range(len(keys)):
        down, right = STEPS[int(keys[turn]) - 1]
        grid[row][col] = "."
        row += down
        col += right
        if grid[row][col] == "R":
            return f"kraj {turn + 1}"
        grid[row][col] = "I"
        for r, c in robots:
            grid[r][c] = "."
        landed, crowded = [], set()
        for r, c in robots:
            r, c = chase(r, c, row, col)
            if grid[r][c] == "I":
                return f"kraj {turn + 1}"
            if grid[r][c] == "R":
                crowded.add((r, c))
            grid[r][c] = "R"
            landed.append((r, c))
        for r, c in crowded:
            grid[r][c] = "."
        robots = [cell for cell in landed if cell not in crowded]
    return "\n".join(map("".join, grid))


words = sys.stdin.read().split()
print(play(int(words[0]), int(words[1]), [list(line) for line in words[2:-1]], words[-1]))
