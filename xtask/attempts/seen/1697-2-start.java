import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class Main {
	public static void main(String[] args) throws Exception {
		String[] in = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
		int subin = Integer.parseInt(in[0]);
		int sister = Integer.parseInt(in[1]);
		int[] time = new int[100000];
		Queue<Integer> queue = new LinkedList<Integer>();
		queue.offer(subin);
		time[subin] = 1;
		while (time[sister] == 0) {
			int now = queue.poll();
			int[] nexts = { now - 1, now + 1, now * 2 };
			for (int next : nexts) {
				if (next < 0 || next >= time.length || time[next] != 0)
					continue;
				time[next] = time[now] + 1;
				queue.offer(next);
			}
		}
		System.out.println(time[sister]);
	}
}
