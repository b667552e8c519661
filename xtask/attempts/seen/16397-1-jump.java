import java.util.*;

public class Main {
    static int N, T, G;

    static int bfs() {
        boolean[] v = new boolean[100000];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {N, 0});
        v[N] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[1] > T) return -1;
            if (cur[0] == G) return cur[1];
            if (cur[0] + 1 < 100000 && !v[cur[0] + 1]) {
                v[cur[0] + 1] = true;
                q.offer(new int[] {cur[0] + 1, cur[1] + 1});
            }
            int b = cur[0] * 2;
            if (b > 99999) break;
            if (b > 0) b -= (int) Math.pow(10, String.valueOf(b).length() - 1);
            if (!v[b]) {
                v[b] = true;
                q.offer(new int[] {b, cur[1] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        T = sc.nextInt();
        G = sc.nextInt();
        int ans = bfs();
        System.out.println(ans == -1 ? "ANG" : ans);
    }
}
