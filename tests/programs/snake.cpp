// Solves 10875. Each argument switches on one bug.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
using i64 = long long;

struct Leg { i64 x0, y0, x1, y1; };

int main(int argc, char **argv) {
    set<string> bugs(argv + 1, argv + argc);
    const bool byCell = bugs.count("cell-by-cell"), joined = bugs.count("joined-key");
    i64 half, turns, x = 0, y = 0, dx = 1, dy = 0, time = 0;
    cin >> half >> turns;
    vector<Leg> legs;
    set<string> keys{to_string(half) + to_string(half)};
    for (int i = 0; i < turns || !bugs.count("no-final-leg"); i++) {
        string word = "999999999", side;
        if (i < turns) cin >> word >> side;
        if (i < turns && word.size() > 1 && bugs.count("one-digit-time")) word.resize(1), side = "R";
        i64 length = stoll(word), hit = half + !bugs.count("edge-is-wall") - (x * dx + y * dy);
        if (bugs.count("short-final-leg") && i == turns) hit = min(hit, 2 * half);
        for (i64 step = 1; joined && step < hit && step <= length; step++)
            if (!keys.insert(to_string(x + dx * step + half) + to_string(y + dy * step + half)).second) hit = step;
        bool blind = joined || (i == turns && bugs.count("final-leg-skips-body"));
        for (const Leg &leg : blind ? vector<Leg>() : legs) {
            bool parallel = (leg.y0 == leg.y1) == (dy == 0);
            if (parallel && bugs.count("crossings-only")) continue;
            i64 left = min(leg.x0, leg.x1), right = max(leg.x0, leg.x1);
            i64 low = min(leg.y0, leg.y1), high = max(leg.y0, leg.y1);
            if (dx ? y < low || y > high : x < left || x > right) continue;
            i64 a = (left - x) * dx + (low - y) * dy, b = (right - x) * dx + (high - y) * dy;
            if (max(a, b) < 1 || min(a, b) > length) continue;
            if (bugs.count("far-end-going-down") && dy < 0 && parallel) {
                hit = max(a, b) <= length ? max(a, b) : hit;
                break;
            }
            if (bugs.count("head-on-far-end") && parallel && max(a, b) > length) continue;
            if (bugs.count("runs-over-leg") && parallel && max(a, b) < length && i < turns) continue;
            hit = min(hit, max(min(a, b), 1LL));
            if (bugs.count("first-hit-found")) break;
        }
        // Spells out each cell on the way, to be slow on any machine.
        for (i64 step = 1; byCell && step < hit && step <= length; step++)
            if (to_string(x + dx * step) == to_string(y + dy * step) + "?") hit = step;
        if (hit < length + !bugs.count("safe-at-turn")) {
            time += max(hit, 1LL) - (i64)bugs.count("last-second-lost");
            break;
        }
        i64 skip = i == 0 && bugs.count("start-not-body");
        legs.push_back({x + skip, y, x + dx * length, y + dy * length});
        x += dx * length, y += dy * length, time += length;
        swap(dx, dy);
        (side == "L" ? dx : dy) *= -1;
    }
    cout << (bugs.count("time-32-bit") ? (int)time : time) << '\n';
}
