"""Solves 24522 with a prefix function over the trigger, a separator and the snake."""

import sys

Corner = tuple[bool, int]


def corners(points: list[tuple[int, int]]) -> tuple[int, list[Corner]]:
    """The first length, and then each turn with the length after it."""
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(points, points[1:])]  # noqa: RUF007
    turns = []
    for (ax, ay), (bx, by) in zip(moves, moves[1:]):  # noqa: RUF007
        turns.append((ax * by > ay * bx, abs(bx + by)))
    return abs(moves[0][0] + moves[0][1]), turns


def places(snake: list[tuple[int, int]], trigger: list[tuple[int, int]]) -> int:
    start, body = corners(snake)
    first, wanted = corners(trigger)
    last_turn, last = wanted.pop()
    size = len(wanted)
    text = [*wanted, (False, 0), *body]
    border = [0] * len(text)
    for i in range(1, len(text)):
        j = border[i - 1]
        while j > 0 and text[i] != text[j]:
            j = border[j - 1]
        if text[i] == text[j]:
            j += 1
        border[i] = j
    count = 0
    for end in range(size, len(body)):
        if size > 0 and border[size + end] != size:
            continue
        before = body[end - size - 1][1] if end > size else start
        if before >= first and body[end][0] == last_turn and body[end][1] >= last:
            count += 1
    return count


numbers = list(map(int, sys.stdin.read().split()))
both = list(zip(numbers[2::2], numbers[3::2]))
long, short = both[: numbers[0]], both[numbers[0] :]
total = places(long, short)
if corners(short[::-1]) != corners(short):
    total += places(long, short[::-1])
print(total)
