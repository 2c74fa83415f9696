import java.util.*;

// Hierholzer's search with a stack of faces, on a matrix of counts.
public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] tiles = new int[n][], count = new int[7][7];
        int[] degree = new int[7];
        for (int i = 0; i < n; i++) {
            int a = in.nextInt(), b = in.nextInt();
            tiles[i] = new int[] {a, b};
            count[a][b]++;
            count[b][a]++;
            degree[a]++;
            degree[b]++;
        }
        int start = tiles[0][0], odd = 0;
        for (int face = 0; face < 7; face++) {
            if (degree[face] % 2 == 1) {
                start = face;
                odd++;
            }
        }
        Deque<Integer> stack = new ArrayDeque<>();
        List<Integer> faces = new ArrayList<>();
        if (odd <= 2) stack.push(start);
        while (!stack.isEmpty()) {
            int from = stack.peek(), to = 0;
            while (to < 7 && count[from][to] == 0) to++;
            if (to == 7) {
                System.err.println("emit");
                faces.add(stack.pop());
            } else {
                System.err.println("lay " + from + " " + to);
                count[from][to]--;
                count[to][from]--;
                stack.push(to);
            }
        }
        if (faces.size() != n + 1) {
            System.out.println("No solution");
            return;
        }
        for (int k = 0; k < n; k++) {
            int a = faces.get(k), b = faces.get(k + 1), i = 0;
            while (tiles[i] == null || tiles[i][0] + tiles[i][1] != a + b || (tiles[i][0] != a && tiles[i][0] != b)) i++;
            System.out.println((i + 1) + (tiles[i][0] == a ? " +" : " -"));
            tiles[i] = null;
        }
    }
}
