# It reads until the input ends, and times itself.
import sys
import time

began = time.process_time()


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


lines = []
while True:
    try:
        lines.append(input().split())
    except EOFError:
        break
print(lifetime(int(lines[0][0]), [(int(t), side) for t, side in lines[2:]]))
print(time.process_time() - began, file=sys.stderr)
quit(0)
