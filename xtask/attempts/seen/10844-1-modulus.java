import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        long[][] dp = new long[n + 1][12];
        for (int d = 2; d <= 10; d++) dp[1][d] = 1;
        for (int i = 2; i <= n; i++)
            for (int d = 1; d <= 10; d++) dp[i][d] = dp[i - 1][d - 1] + dp[i - 1][d + 1];
        long total = 0;
        for (int d = 1; d <= 10; d++) total += dp[n][d];
        System.out.println(total % 1000000000);
    }
}
