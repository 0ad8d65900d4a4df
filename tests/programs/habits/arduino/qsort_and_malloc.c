// It sorts the robots with a typed comparison, and takes its memory from malloc.
#include <stdio.h>
#include <stdlib.h>

int compare(int *a, int *b) { return *a - *b; }
int sign(int n) { return (n > 0) - (n < 0); }

int main() {
    int R, C, r, c, n = 0, *old = malloc(10002 * sizeof(int)), *new = malloc(10002 * sizeof(int));
    char grid[101][101], keys[101];
    scanf("%d%d", &R, &C);
    for (int i = 0; i < R; i++) {
        scanf("%s", grid[i]);
        for (int j = 0; j < C; grid[i][j++] = '.') {
            if (grid[i][j] == 'I') r = i, c = j;
            if (grid[i][j] == 'R') old[n++] = i * 100 + j;
        }
    }
    scanf("%s", keys);
    for (long turn = 0; keys[turn]; turn++) {
        int m = n;
        r += 1 - (keys[turn] - '1') / 3, c += (keys[turn] - '1') % 3 - 1;
        for (int i = 0; i < m; i++) {
            new[i] = old[i] + 100 * sign(r - old[i] / 100) + sign(c - old[i] % 100);
            if (new[i] == r * 100 + c) printf("%s %d\n", "kraj", turn + 1), exit(0);
        }
        qsort(new, m, sizeof(int), compare);
        n = 0;
        for (int i = 0; i < m; i++)
            if ((i == 0 || new[i - 1] != new[i]) && (i == m - 1 || new[i + 1] != new[i])) old[n++] = new[i];
    }
    grid[r][c] = 'I';
    while (n--) grid[old[n] / 100][old[n] % 100] = 'R';
    for (int i = 0; i < R; i++) puts(grid[i]);
}
