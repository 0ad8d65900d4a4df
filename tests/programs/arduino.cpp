// Solves 8972. Each argument switches on one bug.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

int main(int argc, char **argv) {
    set<string> bugs(argv + 1, argv + argc);
    int rows, cols, pr = 0, pc = 0;
    cin >> rows >> cols;
    vector<vector<int>> grid(rows, vector<int>(cols));
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            char cell;
            cin >> cell;
            grid[r][c] = cell == 'R';
            if (cell == 'I') pr = r, pc = c;
        }
    string moves;
    cin >> moves;
    const bool pairwise = bugs.count("pairwise"), inPlace = bugs.count("explode-on-arrival");
    auto sign = [](int n) { return (n > 0) - (n < 0); };
    int turn = 0;
    for (char key : moves) {
        turn += !(key == '5' && bugs.count("stay-not-counted"));
        pr += 1 - (key - '1') / 3, pc += (key - '1') % 3 - 1;
        if (grid[pr][pc]) return cout << "kraj " << turn << '\n', 0;
        vector<pair<int, int>> robots;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < (bugs.count("last-column") ? min(cols, 99) : cols); c++)
                if (grid[r][c]) robots.push_back({r, c});
        if (!inPlace) grid.assign(rows, vector<int>(cols));
        set<pair<int, int>> destroyed;
        for (auto &[r, c] : robots) {
            if (inPlace && destroyed.count({r, c})) continue;
            if (inPlace) grid[r][c] = 0;
            r += sign(pr - r), c += sign(pc - c);
            if (inPlace && r == pr && c == pc) return cout << "kraj " << turn << '\n', 0;
            if (++grid[r][c] == 2 && inPlace) grid[r][c] = 0, destroyed.insert({r, c});
        }
        if (pairwise) {
            // Compares every pair, and as text, to be slow on any machine.
            volatile int equal = 0;
            for (auto &a : robots)
                for (auto &b : robots) equal = equal + (to_string(a.first) == to_string(b.first));
        }
        if (bugs.count("explode-before-catch") ? grid[pr][pc] == 1 : grid[pr][pc] > 0)
            return cout << "kraj " << turn << '\n', 0;
        grid[pr][pc] = 0;
        for (auto &row : grid)
            for (int &count : row) count = bugs.count("explode-in-pairs") ? count % 2 : count == 1;
    }
    for (int r = 0; r < rows; r++, cout << '\n')
        for (int c = 0; c < cols; c++) cout << (r == pr && c == pc ? 'I' : grid[r][c] ? 'R' : '.');
}
