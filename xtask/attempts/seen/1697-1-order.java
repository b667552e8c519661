import java.util.*;

public class Main {
    static int[] check = new int[100001];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        Queue<Integer> q = new LinkedList<>();
        q.add(n);
        check[n] = 1;
        while (!q.isEmpty()) {
            int temp = q.poll();
            if (temp == k) {
                System.out.println(check[temp] - 1);
                return;
            }
            for (int i = 0; i < 3; i++) {
                int next;
                if (i == 0) next = temp + 1;
                else if (i == 1) next = temp - 1;
                else next = temp * 2;
                if (check[next] == 0 && next >= 0 && next < check.length) {
                    q.add(next);
                    check[next] = check[temp] + 1;
                }
            }
        }
    }
}
