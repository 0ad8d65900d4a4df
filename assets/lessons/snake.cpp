#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using ll = long long;
const ll NEVER = 1000000000000000000;

struct Leg { ll x1, y1, x2, y2; };
struct Turn { ll t; char side; };

ll steps_to_wall(ll L, ll x, ll y, ll dx, ll dy) {
    // Part 1
    return 0;
}

ll steps_to_leg(ll x, ll y, ll dx, ll dy, Leg leg) {
    // Part 2
    return NEVER;
}

ll last_second(ll L, vector<Turn> turns) {
    // Part 3
    return 0;
}

int main() {
    ll L;
    int n;
    cin >> L >> n;
    vector<Turn> turns(n);
    for (Turn& turn : turns) cin >> turn.t >> turn.side;
    cout << last_second(L, turns) << "\n";
}
