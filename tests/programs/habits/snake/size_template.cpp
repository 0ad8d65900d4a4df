// Solves 10875. It has a macro around size(), and a template with a size_t parameter.
#include <array>
#include <iostream>
#include <vector>
#define len(x) (int)(x).size()
using namespace std;
using Point = array<long, 2>;

template <class T, size_t N> T dot(const array<T, N> &a, const array<T, N> &b) { return a[0] * b[0] + a[1] * b[1]; }

int main() {
    long half, turns, time = 0;
    cin >> half >> turns;
    vector<Point> path(1);
    for (Point way = {1, 0};;) {
        Point head = path.back(), left = {-way[1], way[0]};
        long length = 4 * half, best = half + 1 - dot(head, way);
        char side = 'L';
        if (len(path) <= turns) cin >> length >> side;
        for (int j = 1; j < len(path); j++) {
            long near = min(dot(path[j - 1], way), dot(path[j], way)) - dot(head, way);
            long a = dot(path[j - 1], left) - dot(head, left), b = dot(path[j], left) - dot(head, left);
            if (near > 0 && a * b <= 0) best = min(best, near);
        }
        if (best <= length) return cout << time + best, 0;
        path.push_back({head[0] + way[0] * length, head[1] + way[1] * length});
        time += length;
        way = side == 'L' ? left : Point{way[1], -way[0]};
    }
}
