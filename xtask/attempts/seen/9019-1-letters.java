import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine());
        while (T-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int A = Integer.parseInt(st.nextToken());
            int B = Integer.parseInt(st.nextToken());
            String[] cmd = new String[10000];
            cmd[A] = "";
            Queue<Integer> q = new LinkedList<>();
            q.add(A);
            while (cmd[B] == null) {
                int now = q.poll();
                int D = (2 * now) % 10000;
                int S = now == 0 ? 9999 : now - 1;
                int L = (now % 1000) * 10 + now / 1000;
                int R = (now % 10) * 1000 + now / 10;
                if (cmd[D] == null) { cmd[D] = cmd[now] + "D"; q.add(D); }
                if (cmd[S] == null) { cmd[S] = cmd[now] + "S"; q.add(S); }
                if (cmd[L] == null) { cmd[L] = cmd[now] + "L"; q.add(L); }
                if (cmd[R] == null) { cmd[R] = cmd[now] + "R"; q.add(L); }
            }
            sb.append(cmd[B]).append("\n");
        }
        System.out.print(sb);
    }
}
