import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] dist = new int[100001], ways = new int[100001];
        Arrays.fill(dist, -1);
        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(n);
        dist[n] = 0;
        ways[n] = 1;
        while (!dq.isEmpty()) {
            int x = dq.poll();
            for (int y : new int[] {x - 1, x + 1, x * 2}) {
                if (y < 0 || y > 100000) continue;
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    ways[y] = ways[x];
                    dq.add(y);
                } else if (dist[y] == dist[x] + 1) {
                    ways[y] += 1;
                }
            }
        }
        System.out.println(dist[k] + "\n" + ways[k]);
    }
}
