// It reads lines with gets, in an untyped main, and includes only what it must.
#include <stdio.h>
#include <stdlib.h>

long xs[1003], ys[1003], len[1003];
char side[1003];

long lifetime(long half, int n) {
    long dx = 1, dy = 0, now = 0;
    len[n] = 4 * half;
    for (int i = 0;; i++) {
        long x = xs[i], y = ys[i], hit = half + 1 - (x * dx + y * dy), old = dx;
        for (int j = 0; j < i; j++) {
            long a = (xs[j] - x) * dx + (ys[j] - y) * dy, b = (xs[j + 1] - x) * dx + (ys[j + 1] - y) * dy;
            long c = (xs[j] - x) * dy - (ys[j] - y) * dx, d = (xs[j + 1] - x) * dy - (ys[j + 1] - y) * dx;
            long first = a < b ? a : b;
            if (c * d <= 0 && first >= 1 && first < hit) hit = first;
        }
        if (hit <= len[i]) return now + hit;
        xs[i + 1] = x + dx * len[i], ys[i + 1] = y + dy * len[i], now += len[i];
        dx = side[i] == 'L' ? -dy : dy, dy = side[i] == 'L' ? old : -old;
    }
}

main() {
    char line[99];
    long half, n;
    gets(line), half = atol(line);
    gets(line), n = atol(line);
    for (int i = 0; i < n; i++) gets(line), len[i] = atol(line), side[i] = line[strlen(line) - 1];
    printf("%ld\n", lifetime(half, n));
}
