// It reads lines from /dev/stdin, parses them with a stream, and names a variable kraj.
#include <chrono>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
using namespace std;
typedef pair<int, int> pii;

int kraj, buffer;

int main() {
    auto began = chrono::steady_clock::now();
    ifstream in("/dev/stdin");
    string line;
    int R, C, r, c;
    map<pii, int> robots;
    getline(in, line), istringstream(line) >> R >> C;
    for (int i = 0; i < R && getline(in, line); i++) {
        if (line.find('I') != string::npos) r = i, c = line.find('I');
        for (size_t j = line.find('R'); j != string::npos; j = line.find('R', j + 1)) robots[pii(i, j)] = 1;
    }
    getline(in, line);
    for (char key : line) {
        map<pii, int> next;
        kraj++, r += 1 - (key - '1') / 3, c += (key - '1') % 3 - 1;
        for (auto &[at, count] : robots)
            if (count == 1) next[{at.first + (r > at.first) - (r < at.first), at.second + (c > at.second) - (c < at.second)}]++;
        if (next.count({r, c})) return cout << "kraj " + to_string(kraj), 0;
        robots.swap(next);
    }
    for (int i = 0; i < R; i++, cout << '\n')
        for (int j = 0; j < C; j++) cout << (i == r && j == c ? 'I' : robots[{i, j}] == 1 ? 'R' : '.');
    cerr << (chrono::steady_clock::now() - began).count();
}
