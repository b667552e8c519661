from collections import deque

n, k = map(int, input().split())  # @input
visited = [False] * 100001  # @size
queue = deque([(n, 0)])  # @start
visited[n] = True  # @start
while queue:
    x, time = queue.popleft()  # @queue
    if x == k:  # @goal
        print(time)  # @output
        break  # @goal
    for y in (x * 2, x + 1, x - 1):  # @move
        if 0 <= y <= 100000 and not visited[y]:  # @range @visited
            visited[y] = True  # @visited
            queue.append((y, time + 1))  # @queue @count
