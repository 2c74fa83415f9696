// Hierholzer’s algorithm. Tests make faulty programs by changing a few words of this one.
import java.util.*;
public class Main {
    static int n, a[] = new int[100], b[] = new int[100], degree[] = new int[7];
    static boolean[] used = new boolean[100];
    static List<String> chain = new ArrayList<>();
    static void visit(int face) {
        for (int i = 0; i < n; i++)
            if ((a[i] == face || b[i] == face) && !used[i]) {
                used[i] = true;
                visit(a[i] + b[i] - face);
                chain.add((i + 1) + (b[i] == face ? " +" : " -"));
            }
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n; i++) {
            degree[a[i] = in.nextInt()]++;
            degree[b[i] = in.nextInt()]++;
        }
        int odd = 0, start = a[0];
        for (int face = 0; face < 7; face++)
            if (degree[face] % 2 == 1) { odd++; start = face; }
        visit(start);
        System.out.println(odd > 2 || chain.size() < n ? "No solution" : String.join("\n", chain));
    }
}
