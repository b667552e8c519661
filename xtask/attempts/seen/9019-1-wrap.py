import sys
from collections import deque

for _ in range(int(sys.stdin.readline())):
    A, B = map(int, sys.stdin.readline().split())
    visit = [False] * 10000
    visit[A] = True
    q = deque([(A, '')])
    while q:
        num, path = q.popleft()
        if num == B:
            print(path)
            break
        d = num * 2 % 10000
        s = num - 1
        if s == 0:
            s = 9999
        l = num % 1000 * 10 + num // 1000
        r = num % 10 * 1000 + num // 10
        for nxt, op in ((d, 'D'), (s, 'S'), (l, 'L'), (r, 'R')):
            if not visit[nxt]:
                visit[nxt] = True
                q.append((nxt, path + op))
