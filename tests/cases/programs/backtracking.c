/* Right, but it takes exponential time. */
#include <stdio.h>
int n, a[100], b[100], used[100], order[100], sign[100];
int extend(int face, int laid) {
    for (int i = 0; i < n; i++)
        if (!used[i] && (a[i] == face || b[i] == face)) {
            used[i] = 1;
            order[laid] = i + 1;
            sign[laid] = a[i] == face ? '+' : '-';
            if (extend(a[i] + b[i] - face, laid + 1)) return 1;
            used[i] = 0;
        }
    return laid == n;
}
int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d %d", &a[i], &b[i]) != 2) return 1;
    for (int face = 0; face < 7; face++)
        if (extend(face, 0)) {
            for (int i = 0; i < n; i++) printf("%d %c\n", order[i], sign[i]);
            return 0;
        }
    puts("No solution");
    return 0;
}
