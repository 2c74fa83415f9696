/* Hierholzer's algorithm. Tests make faulty programs by changing a few words of this one. */
#include <stdio.h>
int n, a[100], b[100], used[100], degree[7];
int chain[100], laid;
void visit(int face) {
    for (int i = 0; i < n; i++)
        if (!used[i] && (a[i] == face || b[i] == face)) {
            used[i] = 1;
            visit(a[i] + b[i] - face);
            chain[laid++] = b[i] == face ? i + 1 : -i - 1;
        }
}
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%d %d", &a[i], &b[i]) == 2; i++) degree[a[i]]++, degree[b[i]]++;
    int odd = 0, start = a[0];
    for (int face = 0; face < 7; face++)
        if (degree[face] % 2) odd++, start = face;
    visit(start);
    if (odd > 2 || laid < n) return puts("No solution") < 0;
    for (int i = 0; i < n; i++) printf(chain[i] > 0 ? "%d +\n" : "%d -\n", chain[i] > 0 ? chain[i] : -chain[i]);
    return 0;
}
