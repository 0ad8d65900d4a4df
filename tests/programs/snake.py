"""Solves 10875, but takes the first leg in the way rather than the nearest."""

import sys


def solve(half: int, turns: list[tuple[int, str]]) -> int:
    x, y, dx, dy, time = 0, 0, 1, 0, 0
    legs: list[tuple[int, int, int, int]] = []
    for length, side in [*turns, (2 * half + 1, "L")]:
        for left, low, right, high in legs:
            in_lane = low <= y <= high if dx else left <= x <= right
            ends = [(left - x) * dx + (low - y) * dy, (right - x) * dx + (high - y) * dy]
            if in_lane and max(ends) >= 1 and min(ends) <= length:
                return time + min(ends)
        wall = half + 1 - (x * dx + y * dy)
        if wall <= length:
            return time + wall
        nx, ny = x + dx * length, y + dy * length
        legs.append((min(x, nx), min(y, ny), max(x, nx), max(y, ny)))
        x, y, time = nx, ny, time + length
        dx, dy = (-dy, dx) if side == "L" else (dy, -dx)
    raise AssertionError("the last leg reaches the wall")


words = sys.stdin.read().split()
print(solve(int(words[0]), [(int(t), d) for t, d in zip(words[2::2], words[3::2])]))
