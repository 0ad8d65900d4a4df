# It reads with fileinput and a pattern, and imports what it never uses.
import fileinput
import re
from bisect import *
from collections import *
from decimal import Decimal
from heapq import *
from itertools import *
from random import randint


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


text = "".join(fileinput.input())
turns = [(int(t), side) for t, side in re.findall(r"(\d+) ([LR])", text)]
print(Decimal(lifetime(int(text.split()[0]), turns)))
