from collections import deque

n, k = map(int, input().split())
time = [-1] * 100000
time[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    for nx in (x * 2, x + 1, x - 1):
        if 0 <= nx < 100000 and time[nx] == -1:
            if nx == x * 2:
                time[nx] = time[x]
                q.appendleft(nx)
            else:
                time[nx] = time[x] + 1
                q.append(nx)
print(time[k])
