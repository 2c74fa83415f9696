#include <stdio.h>
#include <string.h>

int n, linked[16][16], seen[16];

/* Marks a piece, and says whether it has a cycle. */
int has_cycle(int ring, int from, int mask) {
    seen[ring] = 1;
    for (int next = 0; next < n; next++) {
        if (!linked[ring][next] || (mask >> next & 1) || next == from) continue;
        if (seen[next] || has_cycle(next, ring, mask)) return 1;
    }
    return 0;
}

int works(int mask) {
    int pieces = 0;
    memset(seen, 0, sizeof seen);
    for (int ring = 0; ring < n; ring++) {
        if (mask >> ring & 1) continue;
        int links = 0;
        for (int next = 0; next < n; next++) links += linked[ring][next] && !(mask >> next & 1);
        if (links > 2) return 0;
        if (seen[ring]) continue;
        if (has_cycle(ring, -1, mask)) return 0;
        pieces++;
    }
    return pieces - 1 <= __builtin_popcount(mask);
}

int main(void) {
    for (int set = 1; scanf("%d", &n) == 1 && n; set++) {
        int a, b, best = n;
        memset(linked, 0, sizeof linked);
        while (scanf("%d %d", &a, &b) == 2 && a > 0) linked[a - 1][b - 1] = linked[b - 1][a - 1] = 1;
        for (int mask = 0; mask < 1 << n; mask++) {
            if (__builtin_popcount(mask) >= best) continue;
            int ok = works(mask);
            fprintf(stderr, "try %d %s\n", mask, ok ? "yes" : "no");
            if (ok) best = __builtin_popcount(mask);
        }
        printf("Set %d: Minimum links to open is %d\n", set, best);
    }
    return 0;
}
