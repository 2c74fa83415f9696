// Tries every subset. Tests make faulty programs by changing a few words of this one.
#include <bitset>
#include <cstdio>
#include <vector>
using namespace std;
int n;
bool linked[15][15];
bool has_cycle(int ring, int from, int open, vector<int> &seen) {
    seen[ring] = 1;
    for (int next = 0; next < n; next++)
        if (linked[ring][next] && !(open >> next & 1) && next != from)
            if (seen[next] || has_cycle(next, ring, open, seen)) return true;
    return false;
}
bool works(int open, int opened) {
    vector<int> seen(n);
    int pieces = 0;
    for (int ring = 0; ring < n; ring++) {
        if (open >> ring & 1) continue;
        int degree = 0;
        for (int next = 0; next < n; next++) degree += linked[ring][next] && !(open >> next & 1);
        if (degree > 2) return false;
        if (seen[ring]) continue;
        if (has_cycle(ring, -1, open, seen)) return false;
        pieces++;
    }
    return opened >= pieces - 1;
}
int main() {
    for (int set = 1; scanf("%d", &n) == 1 && n; set++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) linked[i][j] = false;
        for (int a, b; scanf("%d %d", &a, &b) == 2 && a != -1;)
            linked[a - 1][b - 1] = linked[b - 1][a - 1] = true;
        int best = n;
        for (int open = 0; open < 1 << n; open++) {
            int opened = bitset<15>(open).count();
            if (works(open, opened) && opened < best) best = opened;
        }
        printf("Set %d: Minimum links to open is %d\n", set, best);
    }
}
