import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static char[][] map;

    static int fill(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= n || map[r][c] != '1') return 0;
        map[r][c] = '0';
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        List<Integer> sizes = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (map[i][j] == '1') sizes.add(fill(i, j));
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
