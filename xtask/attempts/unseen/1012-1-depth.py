import sys
input = sys.stdin.readline
def dfs(x, y):
    field[y][x] = 0
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < m and 0 <= ny < n and field[ny][nx] == 1:
            dfs(nx, ny)
for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    count = 0
    for y in range(n):
        for x in range(m):
            if field[y][x] == 1:
                dfs(x, y)
                count += 1
    print(count)
