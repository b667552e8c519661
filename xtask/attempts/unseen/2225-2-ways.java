import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        int[][] dp = new int[k + 1][n + 1];
        for (int j = 1; j <= n; j++) dp[1][j] = 1;
        for (int i = 2; i <= k; i++) {
            dp[i][0] = 1;
            for (int j = 1; j <= n; j++) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
        System.out.println(dp[k][n] % 1000000000);
        System.out.println(dp[k][0]);
    }
}
