import java.util.ArrayDeque;
import java.util.Scanner;

public class Parents {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[100001], parent = new int[100001];
        ArrayDeque<Integer> queue = new ArrayDeque<>(), stack = new ArrayDeque<>();
        queue.add(n);
        time[n] = 1;
        while (time[k] == 0) {
            int x = queue.poll();
            for (int y : new int[] {x - 1, x + 1, x * 2}) {
                if (y < 0 || y > 100000 || time[y] != 0) continue;
                time[y] = time[x] + 1;
                parent[y] = x;
                queue.add(y);
            }
        }
        for (int x = k; x != n; x = parent[x]) stack.push(x);
        StringBuilder text = new StringBuilder((time[k] - 1) + "\n" + n);
        for (int x : stack) text.append(" ").append(x);
        System.out.println(text);
    }
}
