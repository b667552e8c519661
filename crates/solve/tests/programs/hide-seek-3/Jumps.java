import java.util.ArrayDeque;
import java.util.Scanner;

// Marking on first sight is right here only because of the order of the moves.
public class Jumps {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        boolean[] visited = new boolean[100001];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {n, 0});
        visited[n] = true;
        while (queue.peek()[0] != k) {
            int x = queue.peek()[0], time = queue.poll()[1];
            for (int[] next : new int[][] {{x * 2, time}, {x - 1, time + 1}, {x + 1, time + 1}}) {
                if (next[0] < 0 || next[0] > 100000 || visited[next[0]]) continue;
                visited[next[0]] = true;
                if (next[1] == time) queue.addFirst(next);
                else queue.addLast(next);
            }
        }
        System.out.println(queue.peek()[1]);
    }
}
