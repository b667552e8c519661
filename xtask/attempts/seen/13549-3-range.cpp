#include <iostream>
#include <queue>
using namespace std;

const int LIMIT = 100000;
int cost[LIMIT + 1];

int main()
{
	int N, K;
	cin >> N >> K;
	queue<int> q;
	q.push(N);
	cost[N] = 1;
	while (!q.empty())
	{
		int now = q.front();
		q.pop();
		if (now * 2 <= LIMIT && cost[now * 2] == 0)
		{
			cost[now * 2] = cost[now];
			q.push(now * 2);
		}
		if (now + 1 <= LIMIT && cost[now + 1] == 0)
		{
			cost[now + 1] = cost[now] + 1;
			q.push(now + 1);
		}
		if (now - 1 > 0 && cost[now - 1] == 0)
		{
			cost[now - 1] = cost[now] + 1;
			q.push(now - 1);
		}
	}
	cout << "time: " << cost[K] - 1;
}
