"""The fewest steps from the top left of a maze to its bottom right, or -1."""

from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
steps = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        is_open = 0 <= ny < rows and 0 <= nx < columns and maze[ny][nx] == "."
        if is_open and (ny, nx) not in steps:
            steps[ny, nx] = steps[y, x] + 1
            queue.append((ny, nx))
print(steps.get((rows - 1, columns - 1), -1))
