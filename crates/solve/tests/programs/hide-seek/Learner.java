import java.util.ArrayDeque;
import java.util.Scanner;

public class Learner {
    static int[] time = new int[100001]; // @size
    static ArrayDeque<Integer> queue = new ArrayDeque<>();

    static void visit(int x, int y) {
        if (y >= 0 && y < 100001 && time[y] == 0) { // @range @visited
            time[y] = time[x] + 1; // @count @visited
            queue.addLast(y); // @queue
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(); // @input
        time[n] = 1; // @start
        queue.addLast(n); // @start
        while (!queue.isEmpty() && time[k] == 0) { // @goal @queue
            int x = queue.pollFirst(); // @queue
            visit(x, x + 1); // @move
            visit(x, x - 1); // @move
            visit(x, x * 2); // @move
        }
        System.out.println(time[k] - 1); // @output
    }
}
