from collections import deque

N, T, G = map(int, input().split())
check = [False] * 100000
check[N] = True
q = deque([(N, 0)])
answer = "ANG"
while q:
    num, cnt = q.popleft()
    if cnt >= T:
        break
    if num == G:
        answer = cnt
        break
    nexts = [num + 1]
    if 0 < num * 2 < 100000:
        s = str(num * 2)
        nexts.append(int(str(int(s[0]) - 1) + s[1:]))
    for x in nexts:
        if x < 100000 and not check[x]:
            check[x] = True
            q.append((x, cnt + 1))
print(answer)
