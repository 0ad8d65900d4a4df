"""Solves 10875."""

import sys


def solve(half: int, turns: list[tuple[int, str]]) -> int:
    x, y, dx, dy, time = 0, 0, 1, 0, 0
    legs: list[tuple[int, int, int, int]] = []
    for length, side in [*turns, (4 * half, "L")]:
        best = half + 1 - (x * dx + y * dy)
        for left, low, right, high in legs:
            if low <= y <= high if dx else left <= x <= right:
                a, b = (left - x) * dx + (low - y) * dy, (right - x) * dx + (high - y) * dy
                if max(a, b) >= 1:
                    best = min(best, max(min(a, b), 1))
        if best <= length:
            return time + best
        nx, ny = x + dx * length, y + dy * length
        legs.append((min(x, nx), min(y, ny), max(x, nx), max(y, ny)))
        x, y, time = nx, ny, time + length
        dx, dy = (-dy, dx) if side == "L" else (dy, -dx)
    raise AssertionError("the last leg reaches the wall")


words = sys.stdin.read().split()
print(solve(int(words[0]), [(int(t), d) for t, d in zip(words[2::2], words[3::2])]))
