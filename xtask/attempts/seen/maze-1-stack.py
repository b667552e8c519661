import sys

read = sys.stdin.readline
h, w = map(int, read().split())
grid = [read().rstrip() for _ in range(h)]
far = [[-1] * w for _ in range(h)]
far[0][0] = 0
todo = [(0, 0)]
while todo:
    r, c = todo.pop()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        a, b = r + dr, c + dc
        if a in range(h) and b in range(w) and grid[a][b] != '#' and far[a][b] < 0:
            far[a][b] = far[r][c] + 1
            todo.append((a, b))
print(far[h - 1][w - 1])
