#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using ll = long long;
const ll L = -1, R = -2;

struct Point { ll x, y; };

vector<ll> spell(const vector<Point>& points) {
    // Part 1
    return {};
}

vector<int> failure_table(const vector<ll>& P) {
    // Part 2
    return {};
}

int search(const vector<ll>& S, const vector<ll>& T) {
    // Part 3
    return 0;
}

int count_placements(vector<Point> snake, vector<Point> trigger) {
    // Part 3
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Point> snake(n), trigger(m);
    for (Point& point : snake) cin >> point.x >> point.y;
    for (Point& point : trigger) cin >> point.x >> point.y;
    cout << count_placements(snake, trigger) << "\n";
}
