from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
cells = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    r, c = queue.pop()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            queue.append((y, x))
print(cells[n - 1, m - 1])
