// Solves 24522. Each argument switches on one bug.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>
using namespace std;
using Word = vector<long long>;  // length, turn, length, ...; turns are -1 and -2

set<string> bugs;

Word spell(int points) {
    vector<long long> x(points), y(points);
    Word word;
    const bool narrow = bugs.count("cross-32-bit");
    for (int i = 0; i < points && scanf("%lld %lld", &x[i], &y[i]) == 2; i++) {
        if (i >= 2) {
            long long cross = (x[i - 1] - x[i - 2]) * (y[i] - y[i - 1]) - (y[i - 1] - y[i - 2]) * (x[i] - x[i - 1]);
            word.push_back((narrow ? (int)cross : cross) > 0 ? -1 : -2);
        }
        if (i >= 1) word.push_back(llabs(x[i] - x[i - 1]) + llabs(y[i] - y[i - 1]));
    }
    return word;
}

int search(const Word &snake, const Word &trigger) {
    const Word inner(trigger.begin() + 1, trigger.end() - 1);
    const bool exact = bugs.count("exact-ends"), naive = bugs.count("naive-search");
    const bool restarts = bugs.count("no-overlap"), forgets = bugs.count("no-fall-back");
    const bool resets = bugs.count("table-restarts"), once = bugs.count("one-fall-back");
    const int size = inner.size(), end = snake.size() - (bugs.count("misses-last-corner") ? 3 : 1);
    auto fits = [&](int last) {
        long long a = snake[last - size], b = snake[last + 1];
        return exact ? a == trigger[0] && b == trigger.back() : a >= trigger[0] && b >= trigger.back();
    };
    vector<int> failure(size + 1);
    for (int i = 1, k = 0; i < size; i++) {
        while (k && inner[i] != inner[k]) k = resets ? 0 : failure[k];
        failure[i + 1] = k += inner[i] == inner[k];
    }
    int found = 0;
    for (int i = 1, k = 0; i < end; i++) {
        if (naive) {
            for (k = 0; k < size && i + k < end && snake[i + k] == inner[k];) k++;
            found += k == size && fits(i + size - 1);
            continue;
        }
        while (k && snake[i] != inner[k]) {
            k = forgets ? 0 : failure[k];
            if (once) break;
        }
        k += snake[i] == inner[k];
        if (k == size) found += fits(i), k = restarts ? 0 : failure[k];
    }
    return found;
}

int main(int argc, char **argv) {
    bugs = {argv + 1, argv + argc};
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    Word snake = spell(n), trigger = spell(m), reversed(trigger.rbegin(), trigger.rend());
    if (!bugs.count("reverse-keeps-turns"))
        for (auto &token : reversed) token = token < 0 ? -3 - token : token;
    bool again = !bugs.count("forward-only") && (reversed != trigger || bugs.count("symmetric-twice"));
    printf("%d\n", search(snake, trigger) + (again ? search(snake, reversed) : 0));
}
