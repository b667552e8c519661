package baekjoon;

import java.io.*;
import java.util.*;

public class Main_13549 {
	static class Node {
		int x, time;
		Node(int x, int time) { this.x = x; this.time = time; }
	}
	static int min = Integer.MAX_VALUE;
	static int max = 100000;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int n = Integer.parseInt(st.nextToken()), k = Integer.parseInt(st.nextToken());
		boolean[] visited = new boolean[max + 1];
		Queue<Node> q = new LinkedList<>();
		q.offer(new Node(n, 0));
		while (!q.isEmpty()) {
			Node node = q.poll();
			if (node.x == k) min = Math.min(min, node.time);
			if (visited[node.x]) continue;
			visited[node.x] = true;
			if (node.x * 2 <= max && visited[node.x * 2] == false) q.offer(new Node(node.x * 2, node.time));
			if (node.x + 1 <= max && visited[node.x + 1] == false) q.offer(new Node(node.x + 1, node.time + 1));
			if (node.x - 1 >= 0 && visited[node.x - 1] == false) q.offer(new Node(node.x - 1, node.time + 1));
		}
		System.out.println(min);
	}
}
