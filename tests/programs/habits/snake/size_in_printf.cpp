// It prints a long from a call that also takes a size().
#include <cstdio>
#include <vector>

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

int main() {
    long half, n;
    std::vector<int> turns;
    scanf("%ld%ld", &half, &n);
    for (int i = 0; i < n; i++) scanf("%ld %c", len + i, side + i), turns.push_back(i);
    printf("%ld\n", lifetime(half, turns.size()));
}
