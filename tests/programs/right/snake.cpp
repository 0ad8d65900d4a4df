// Solves 10875, where a long has 64 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long half, turns, time = 0;
    cin >> half >> turns;
    vector<array<long, 2>> corners{{0, 0}};
    for (long i = 0, dx = 1, dy = 0;; i++) {
        auto [x, y] = corners.back();
        long length = 4 * half, best = half + 1 - (x * dx + y * dy);
        char side = 'L';
        if (i < turns) cin >> length >> side;
        for (long j = 0; j < i; j++) {
            auto [p, q] = pair(corners[j], corners[j + 1]);
            auto [near, far] = minmax({(p[0] - x) * dx + (p[1] - y) * dy, (q[0] - x) * dx + (q[1] - y) * dy});
            auto [right, left] = minmax({(p[0] - x) * dy - (p[1] - y) * dx, (q[0] - x) * dy - (q[1] - y) * dx});
            if (right <= 0 && left >= 0 && far >= 1) best = min(best, max(near, 1L));
        }
        if (best <= length) {
            cout << time + best << '\n';
            return 0;
        }
        corners.push_back({x + dx * length, y + dy * length});
        time += length;
        swap(dx, dy);
        (side == 'L' ? dx : dy) *= -1;
    }
}
