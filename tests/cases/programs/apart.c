/* Hierholzer's algorithm, with no check that the tiles connect. */
#include <stdio.h>
int n, a[100], b[100], used[100], degree[7];
void visit(int face) {
    for (int i = 0; i < n; i++)
        if (!used[i] && (a[i] == face || b[i] == face)) {
            used[i] = 1;
            visit(a[i] + b[i] - face);
            printf("%d %c\n", i + 1, b[i] == face ? '+' : '-');
        }
}
int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%d %d", &a[i], &b[i]) == 2; i++) degree[a[i]]++, degree[b[i]]++;
    int odd = 0, start = a[0];
    for (int face = 0; face < 7; face++)
        if (degree[face] % 2) odd++, start = face;
    if (odd > 2) puts("No solution"); else visit(start);
    return 0;
}
