import java.util.Scanner;

public class Main {
    static int n, max = Integer.MIN_VALUE, min = Integer.MAX_VALUE;
    static int[] nums, ops = new int[4];

    static void dfs(int index, int value) {
        if (index == n) {
            max = Math.max(max, value);
            min = Math.min(min, value);
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (ops[i] == 0) continue;
            ops[i]--;
            if (i == 0) dfs(index + 1, value + nums[index]);
            if (i == 1) dfs(index + 1, value - nums[index]);
            if (i == 2) dfs(index + 1, value * nums[index]);
            if (i == 3) dfs(index + 1, value / nums[index]);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        nums = new int[n];
        for (int i = 0; i < n; i++) nums[i] = sc.nextInt();
        for (int i = 0; i < 4; i++) ops[i] = sc.nextInt();
        dfs(1, nums[0]);
        System.out.println(max);
        System.out.println(min);
    }
}
