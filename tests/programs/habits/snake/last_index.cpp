// It counts down from size() - 1 in a long, and casts with long(…).
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Leg { long left, right, low, high; };

int main() {
    int half, n;
    long x = 0, y = 0, dx = 1, dy = 0, now = 0;
    vector<Leg> legs;
    cin >> half >> n;
    while (true) {
        long t = 1L << 40, hit = long(half) + 1 - (x * dx + y * dy), last;
        char side = 'L';
        if (min(legs.size(), (size_t)n) < n) cin >> t >> side;
        last = -1 + legs.size();
        for (long i = last; i >= 0; i--) {
            Leg g = legs.at(i);
            long first = min((g.left - x) * dx + (g.low - y) * dy, (g.right - x) * dx + (g.high - y) * dy);
            if (first > 0 && (dx ? g.low <= y && y <= g.high : g.left <= x && x <= g.right)) hit = min(hit, first);
        }
        if (hit <= t) return cout << now + max(hit, legs.end() - legs.end()) << endl, 0;
        legs.push_back({min(x, x + dx * t), max(x, x + dx * t), min(y, y + dy * t), max(y, y + dy * t)});
        x += dx * t, y += dy * t, now += t;
        swap(dx, dy), (side == 'L' ? dx : dy) *= -1;
    }
}
