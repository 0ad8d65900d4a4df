// It reads with getchar_unlocked, and keeps 8 MB on the stack.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long number(void) {
    long c, sign = 1, value = 0;
    while ((c = getchar_unlocked()) < '-');
    if (c == '-') sign = -1, c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked()) value = value * 10 + c - '0';
    return sign * value;
}

int spell(long *word, int points) {
    long x = number(), y = number(), dx = 0, dy = 0, n = 0;
    while (--points) {
        long ex = number() - x, ey = number() - y;
        if (n) word[n++] = dx * ey - dy * ex > 0 ? -1 : -2;
        word[n++] = labs(ex) + labs(ey), x += dx = ex, y += dy = ey;
    }
    return n;
}

long s[1000000], t[1000000];
int fail[1000000];

int count(int n, long *p, int m) {
    int found = 0;
    for (int i = 2, k = 0; i < m - 1; fail[i++] = k) {
        while (k && p[i] != p[k + 1]) k = fail[k];
        k += p[i] == p[k + 1];
    }
    for (int i = 1, k = 0; i < n - 1; i++) {
        while (k && s[i] != p[k + 1]) k = fail[k];
        if ((k += s[i] == p[k + 1]) == m - 2) found += s[i - k] >= p[0] && s[i + 1] >= p[m - 1], k = fail[k];
    }
    return found;
}

int main(void) {
    long back[1000000];
    int n = number(), m = number(), found;
    n = spell(s, n), m = spell(t, m), found = count(n, t, m);
    for (int i = 0; i < m; i++) back[m - 1 - i] = t[i] < 0 ? -3 - t[i] : t[i];
    printf("%d\n", found + (memcmp(t, back, m * sizeof(long)) ? count(n, back, m) : 0));
}
