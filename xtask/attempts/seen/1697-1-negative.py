import collections

n, k = [int(s) for s in input().split()]
board = [0 for _ in range(200001)]
board[n] = 1
que = collections.deque([n])
while len(que) != 0:
    p = que.popleft()
    if p == k:
        break
    for np in (p - 1, p + 1, p + p):
        if np <= 200000 and board[np] == 0:
            board[np] = board[p] + 1
            que.append(np)
print(board[k] - 1)
