// Solves 10875, where a long has 64 bits.
#include <stdio.h>

static long least(long a, long b) { return a < b ? a : b; }
static long most(long a, long b) { return a > b ? a : b; }

long xs[1002], ys[1002];

int main(void) {
    long half, turns, dx = 1, dy = 0, time = 0;
    if (scanf("%ld %ld", &half, &turns) != 2) return 1;
    for (int i = 0;; i++) {
        long x = xs[i], y = ys[i], length = 4 * half, best = half + 1 - (x * dx + y * dy);
        char side = 'L';
        if (i < turns && scanf("%ld %c", &length, &side) != 2) return 1;
        for (int j = 0; j < i; j++) {
            long a = (xs[j] - x) * dx + (ys[j] - y) * dy, b = (xs[j + 1] - x) * dx + (ys[j + 1] - y) * dy;
            long c = (xs[j] - x) * dy - (ys[j] - y) * dx, d = (xs[j + 1] - x) * dy - (ys[j + 1] - y) * dx;
            if (least(c, d) <= 0 && most(c, d) >= 0 && most(a, b) >= 1) best = least(best, most(least(a, b), 1));
        }
        if (best <= length) return printf("%ld\n", time + best) < 0;
        xs[i + 1] = x + dx * length, ys[i + 1] = y + dy * length, time += length;
        long old = dx;
        dx = side == 'L' ? -dy : dy, dy = side == 'L' ? old : -old;
    }
}
