// It sorts by an operator that is not const, and uses __gcd and __lg.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Robot {
    int r, c;
    bool operator<(const Robot &o) { return r != o.r ? r < o.r : c < o.c; }
};

int sign(int n) { return n ? n / __gcd(abs(n), 0) : __lg(1); }

int main() {
    int R, C;
    Robot me;
    vector<Robot> robots;
    string row;
    cin >> R >> C;
    for (int r = 0; r < R && cin >> row; r++)
        for (size_t c = 0; c < row.length(); c++) {
            if (row[c] == 'I') me = {r, c};
            if (row[c] == 'R') robots.push_back({r, c});
        }
    cin >> row;
    for (size_t turn = 0; turn < row.size(); turn++) {
        me.r += 1 - (row[turn] - '1') / 3, me.c += (row[turn] - '1') % 3 - 1;
        for (auto &it : robots) {
            it.r += sign(me.r - it.r), it.c += sign(me.c - it.c);
            if (it.r == me.r && it.c == me.c) return printf("kraj %d%c", turn + 1, '\n'), 0;
        }
        sort(robots.begin(), robots.end());
        vector<Robot> left;
        for (int i = 0, n = robots.size(); i < n; i++)
            if ((i == 0 || robots[i - 1] < robots[i]) && (i == n - 1 || robots[i] < robots[i + 1])) left.push_back(robots[i]);
        robots = left;
    }
    vector<string> board(R, string(C, '.'));
    board[me.r][me.c] = 'I';
    for (auto it : robots) board[it.r][it.c] = 'R';
    for (auto &line : board) puts(line.c_str());
}
