# It fills a cache by a recursion 900 deep.
import sys
from functools import lru_cache

sys.setrecursionlimit(10**4)


@lru_cache(maxsize=None)
def count(n):
    return 0 if n == 0 else count(n - 1) + 1


def lifetime(half, turns):
    x, y, dx, dy, now, legs = 0, 0, 1, 0, 0, []
    for t, side in turns + [(4 * half, "L")]:
        hit = half + 1 - (x * dx + y * dy)
        for left, right, low, high in legs:
            if low <= y <= high if dx else left <= x <= right:
                first = min((left - x) * dx + (low - y) * dy, (right - x) * dx + (high - y) * dy)
                if 0 < first < hit:
                    hit = first
        if hit <= t:
            return now + hit
        legs.append((*sorted([x, x + dx * t]), *sorted([y, y + dy * t])))
        x, y, now = x + dx * t, y + dy * t, now + t
        dx, dy = (-dy, dx) if side == "L" else (dy, -dx)


half = int(input())
turns = [(int(t), side) for t, side in (input().split() for _ in range(int(input())))]
print(lifetime(half, turns) + count(900) - 900)
