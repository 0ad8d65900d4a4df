#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
    bool operator==(const Cell& other) const { return r == other.r && c == other.c; }
};

Cell robot_step(Cell robot, Cell me) {
    // Part 1
    return robot;
}

vector<Cell> survivors(int R, int C, const vector<Cell>& robots) {
    // Part 2
    return robots;
}

// Change me and robots in place, and return only the turn.
int play(int R, int C, Cell& me, vector<Cell>& robots, const vector<int>& moves) {
    // Part 3
    return 0;
}

int main() {
    int R, C;
    cin >> R >> C;
    Cell me = {0, 0};
    vector<Cell> robots;
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            char letter;
            cin >> letter;
            if (letter == 'I') me = {r, c};
            if (letter == 'R') robots.push_back({r, c});
        }
    }
    vector<int> moves;
    char digit;
    while (cin >> digit) moves.push_back(digit - '0');

    int turn = play(R, C, me, robots, moves);
    if (turn > 0) {
        cout << "kraj " << turn << "\n";
        return 0;
    }
    vector<string> board(R, string(C, '.'));
    board[me.r][me.c] = 'I';
    for (Cell robot : robots) board[robot.r][robot.c] = 'R';
    for (const string& row : board) cout << row << "\n";
}
