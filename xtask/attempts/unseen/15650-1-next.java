import java.util.Scanner;

public class Main {
    static int n, m;
    static int[] picked;
    static StringBuilder sb = new StringBuilder();

    static void pick(int start, int depth) {
        if (depth == m) {
            for (int x : picked) sb.append(x).append(' ');
            sb.append('\n');
            return;
        }
        for (int i = start; i <= n; i++) {
            picked[depth] = i;
            pick(start + 1, depth + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        picked = new int[m];
        pick(1, 0);
        System.out.print(sb);
    }
}
