#include <cstdio>

int n, tile[100][2], order[100], side[100];
bool used[100];

bool extend(int laid, int face) {
    if (laid == n) return true;
    for (int i = 0; i < n; i++) {
        for (int half = 0; half < 2; half++) {
            if (used[i] || (laid > 0 && tile[i][half] != face)) continue;
            used[i] = true;
            order[laid] = i;
            side[laid] = half;
            fprintf(stderr, "lay %d\n", i + 1);
            if (extend(laid + 1, tile[i][1 - half])) return true;
            fprintf(stderr, "undo\n");
            used[i] = false;
        }
    }
    return false;
}

int main() {
    if (scanf("%d", &n) != 1) return 0;
    for (int i = 0; i < n; i++) {
        if (scanf("%d %d", &tile[i][0], &tile[i][1]) != 2) return 0;
    }
    if (!extend(0, 0)) {
        puts("No solution");
        return 0;
    }
    for (int k = 0; k < n; k++) printf("%d %c\n", order[k] + 1, side[k] ? '-' : '+');
}
