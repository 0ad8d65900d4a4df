// It reads everything at once with read(), and has its own size().
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>
#define long long long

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

struct Turns {
    int count = 0;
    int size() { return count; }
} turns;

char text[1 << 16], *at = text;

int main() {
    for (int got = 0, more; (more = read(0, text + got, sizeof text - got)) > 0;) got += more;
    long half = strtol(at, &at, 10), n = strtol(at, &at, 10);
    while (turns.size() - n < 0) len[turns.count] = strtol(at, &at, 10), side[turns.count++] = at[1], at += 2;
    printf("%" PRId64 "\n", (int64_t)lifetime(half, turns.size()));
}
