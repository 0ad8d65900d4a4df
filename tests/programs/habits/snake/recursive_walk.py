# It walks by one call for each leg.
import sys

sys.setrecursionlimit(10**9)
words = open(0).read().split()
half, legs = int(words[0]), []


def walk(i, head, way):
    t = int(words[i]) if i < len(words) else 4 * half
    hit = half + 1 - int((head / way).real)
    for leg in legs:
        a, b = ((end - head) / way for end in leg)
        if a.imag * b.imag <= 0 < min(a.real, b.real):
            hit = min(hit, int(a.real), int(b.real))
    if hit <= t:
        return hit
    legs.append((head, head + way * t))
    return t + walk(i + 2, head + way * t, way * (1j if words[i + 1] == "L" else -1j))


print(walk(2, 0j, 1 + 0j))
