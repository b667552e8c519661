"""A wrong program for the problem in maze/, written as an example."""

from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
steps = [[-1] * columns for _ in range(rows)]
steps[0][0] = 0
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        ny, nx = y + dy, x + dx
        if ny < 0 or ny >= rows or nx >= columns:
            continue
        if maze[ny][nx] == "." and steps[ny][nx] == -1:
            steps[ny][nx] = steps[y][x] + 1
            queue.append((ny, nx))
print(steps[-1][-1])
