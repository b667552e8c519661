import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Ways {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), ways = 0;
        if (n >= k) {
            System.out.println((n - k) + "\n1");
            return;
        }
        int[] time = new int[100001];
        Queue<Integer> queue = new LinkedList<>();
        queue.add(n);
        time[n] = 1;
        while (!queue.isEmpty()) {
            int x = queue.poll();
            if (time[k] != 0 && time[x] > time[k]) break;
            if (x == k) ways++;
            for (int y : new int[] {x + 1, x - 1, x * 2}) {
                if (y >= 0 && y <= 100000 && (time[y] == 0 || time[y] == time[x] + 1)) {
                    time[y] = time[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println((time[k] - 1) + "\n" + ways);
    }
}
