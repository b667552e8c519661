import java.io.*;
import java.util.*;

public class Main {
    static void solve() throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int m = (int) in.nval;
        in.nextToken();
        int n = (int) in.nval;
        int[][] box = new int[n][m];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                in.nextToken();
                box[i][j] = (int) in.nval;
                if (box[i][j] == 1) q.add(new int[] {i, j});
            }
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            int[] at = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = at[0] + dx[d], y = at[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) break;
                if (box[x][y] != 0) continue;
                box[x][y] = box[at[0]][at[1]] + 1;
                q.add(new int[] {x, y});
            }
        }
        int days = 0;
        for (int[] row : box)
            for (int cell : row) {
                if (cell == 0) days = -1;
                if (days >= 0) days = Math.max(days, cell - 1);
            }
        System.out.println(days);
    }

    public static void main(String[] args) {
        new Thread(null, () -> {
            try {
                solve();
            } catch (IOException e) {
                throw new RuntimeException(e);
            }
        }, "solve", 1 << 26).start();
    }
}
