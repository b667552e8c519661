import heapq
import sys

INF = int(1e9)
n, k = map(int, sys.stdin.readline().split())
distance = [INF] * 100001
heap = [(n, 0)]
distance[n] = 0
while heap:
    d, now = heapq.heappop(heap)
    if now == k:
        break
    for nxt, cost in [(now + 1, 1), (now - 1, 1), (now * 2, 0)]:
        if 0 <= nxt <= 100000 and d + cost < distance[nxt]:
            distance[nxt] = d + cost
            heapq.heappush(heap, (d + cost, nxt))
print(distance[k])
