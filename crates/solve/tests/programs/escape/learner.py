from collections import deque

n, t, g = map(int, input().split())  # @input
dist = [-1] * 100000  # @size @visited
dist[n] = 0  # @start
queue = deque([n])  # @start
while queue and dist[g] == -1:  # @goal
    x = queue.popleft()  # @queue
    if x + 1 <= 99999 and dist[x + 1] == -1:  # @move @range @visited
        dist[x + 1] = dist[x] + 1  # @count @visited @move
        queue.append(x + 1)  # @queue @move
    if 0 < x * 2 <= 99999:  # @move @range
        y = x * 2 - 10 ** (len(str(x * 2)) - 1)  # @move
        if dist[y] == -1:  # @visited @move
            dist[y] = dist[x] + 1  # @count @visited @move
            queue.append(y)  # @queue @move
if 0 <= dist[g] <= t:  # @limit @output
    print(dist[g])  # @output
else:
    print("ANG")  # @output
