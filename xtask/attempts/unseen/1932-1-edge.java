import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[][] dp = new int[n + 1][n + 1];
        int best = 0;
        for (int i = 1; i <= n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= i; j++) {
                int value = Integer.parseInt(st.nextToken());
                dp[i][j] = value + Math.max(dp[i - 1][j], dp[i][j - 1]);
                best = Math.max(best, dp[i][j]);
            }
        }
        System.out.println(best);
    }
}
