// It makes every int long, so its main has no type.
#include <iostream>
#define int long long
#define endl "\n"
using namespace std;

int xs[1003], ys[1003], len[1003];
char side[1003];

int lifetime(int half, int n) {
    int dx = 1, dy = 0, now = 0;
    len[n] = 4 * half;
    for (int i = 0;; i++) {
        int x = xs[i], y = ys[i], hit = half + 1 - (x * dx + y * dy), old = dx;
        for (int j = 0; j < i; j++) {
            int a = (xs[j] - x) * dx + (ys[j] - y) * dy, b = (xs[j + 1] - x) * dx + (ys[j + 1] - y) * dy;
            int c = (xs[j] - x) * dy - (ys[j] - y) * dx, d = (xs[j + 1] - x) * dy - (ys[j + 1] - y) * dx;
            int first = a < b ? a : b;
            if (c * d <= 0 && first >= 1 && first < hit) hit = first;
        }
        if (hit <= len[i]) return now + hit;
        xs[i + 1] = x + dx * len[i], ys[i + 1] = y + dy * len[i], now += len[i];
        dx = side[i] == 'L' ? -dy : dy, dy = side[i] == 'L' ? old : -old;
    }
}

main() {
    ios_base::sync_with_stdio(false), cin.tie(NULL);
    int half, n;
    cin >> half >> n;
    for (register int i = 0; i < n; i++) cin >> len[i] >> side[i];
    cout << lifetime(half, n) << endl;
    system("pause");
}
