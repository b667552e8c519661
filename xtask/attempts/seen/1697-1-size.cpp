#include <iostream>
#include <queue>
#define MAX 100000
using namespace std;

int N, K;
bool visited[MAX];

int bfs() {
	queue<pair<int, int> > q;
	q.push(make_pair(N, 0));
	visited[N] = true;
	while (!q.empty()) {
		int pos = q.front().first;
		int sec = q.front().second;
		q.pop();
		if (pos == K) return sec;
		if (pos + 1 < MAX && !visited[pos + 1]) {
			visited[pos + 1] = true;
			q.push(make_pair(pos + 1, sec + 1));
		}
		if (pos - 1 >= 0 && !visited[pos - 1]) {
			visited[pos - 1] = true;
			q.push(make_pair(pos - 1, sec + 1));
		}
		if (pos * 2 < MAX && !visited[pos * 2]) {
			visited[pos * 2] = true;
			q.push(make_pair(pos * 2, sec + 1));
		}
	}
	return -1;
}

int main() {
	cin >> N >> K;
	cout << bfs() << endl;
}
