// It reads into a size_t, and holds the answer in one.
#include <stdio.h>

long int xs[1003], ys[1003], len[1003];
char side[1003];

long int lifetime(long int half, int n) {
    long int dx = 1, dy = 0, now = 0;
    len[n] = 4 * half;
    for (int i = 0;; i++) {
        long int x = xs[i], y = ys[i], hit = half + 1 - (x * dx + y * dy), old = dx;
        for (int j = 0; j < i; j++) {
            long int a = (xs[j] - x) * dx + (ys[j] - y) * dy, b = (xs[j + 1] - x) * dx + (ys[j + 1] - y) * dy;
            long int c = (xs[j] - x) * dy - (ys[j] - y) * dx, d = (xs[j + 1] - x) * dy - (ys[j + 1] - y) * dx;
            long int first = a < b ? a : b;
            if (c * d <= 0 && first >= 1 && first < hit) hit = first;
        }
        if (hit <= len[i]) return now + hit;
        xs[i + 1] = x + dx * len[i], ys[i + 1] = y + dy * len[i], now += len[i];
        dx = side[i] == 'L' ? -dy : dy, dy = side[i] == 'L' ? old : -old;
    }
}

int main() {
    size_t half, n, answer;
    freopen("/dev/stdin", "r", stdin);
    scanf("%lu %zu", &half, &n);
    for (size_t i = 0; i < n; i++) scanf("%li %c", &len[i], &side[i]);
    answer = lifetime(half, n);
    printf("%zu\n", answer);
}
