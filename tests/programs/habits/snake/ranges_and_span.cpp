// It takes ranges, span and bit from the header that has everything.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long half, n, now = 0;
    cin >> half >> n;
    vector<array<long, 4>> legs;
    long x = 0, y = 0, dx = popcount(1u), dy = 0;
    for (long i : views::iota(0L, n + 1)) {
        long t = LONG_MAX / 2;
        char side = 'L';
        if (i < n) cin >> t >> side;
        vector<long> hits{half + 1 - (x * dx + y * dy)};
        for (auto [left, right, low, high] : span(legs))
            if (dx ? low <= y && y <= high : left <= x && x <= right)
                hits.push_back(min((left - x) * dx + (low - y) * dy, (right - x) * dx + (high - y) * dy));
        erase_if(hits, [](long hit) { return hit < 1; });
        if (ranges::min(hits) <= t) return cout << now + ranges::min(hits), 0;
        legs.push_back({min(x, x + dx * t), max(x, x + dx * t), min(y, y + dy * t), max(y, y + dy * t)});
        x += dx * t, y += dy * t, now += t;
        tie(dx, dy) = side == 'L' ? pair(-dy, dx) : pair(dy, -dx);
    }
}
