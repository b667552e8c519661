import java.io.*;
import java.util.*;

public class Main {
    static int N, cnt;
    static char[][] map;
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};

    static void dfs(int r, int c) {
        map[r][c] = '0';
        cnt++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr >= 0 && nc >= 0 && nr < N && nc < N && map[nr][nc] == '1') dfs(nr, nc);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] == '1') {
                    dfs(i, j);
                    list.add(cnt);
                }
            }
        }
        Collections.sort(list);
        System.out.println(list.size());
        for (int x : list) System.out.println(x);
    }
}
