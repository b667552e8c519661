import java.util.*;

public class Main {
    static final int[] DY = {1, -1, 0, 0};
    static final int[] DX = {0, 0, 1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        String[] maze = new String[n];
        for (int i = 0; i < n; i++) maze[i] = sc.next();
        int[][] d = new int[n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0});
        d[0][0] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int i = 0; i < 4; i++) {
                int y = p[0] + DY[i], x = p[1] + DX[i];
                if (y < 0 || x < 0 || y >= n || x > m) continue;
                if (maze[y].charAt(x) == '#' || d[y][x] > 0) continue;
                d[y][x] = d[p[0]][p[1]] + 1;
                q.add(new int[] {y, x});
            }
        }
        System.out.println(d[n - 1][m - 1] - 1);
    }
}
