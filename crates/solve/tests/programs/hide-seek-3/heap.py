import heapq

n, k = map(int, input().split())
done = [False] * 100001
heap = [(0, n)]
while True:
    time, x = heapq.heappop(heap)
    if x == k:
        print(time)
        break
    if done[x]:
        continue
    done[x] = True
    for y, cost in ((x + 1, 1), (x - 1, 1), (x * 2, 0)):
        if 0 <= y <= 100000 and not done[y]:
            heapq.heappush(heap, (time + cost, y))
