from collections import deque


def solution(n, k):
    seen = {n}
    dq = deque([(n, 0)])
    while dq:
        loc, sec = dq.popleft()
        if loc == k:
            return sec
        if loc - 1 >= 0 and loc - 1 not in seen:
            seen.add(loc - 1)
            dq.append((loc - 1, sec + 1))
        if loc + 1 <= 100000 and loc + 1 not in seen:
            seen.add(loc + 1)
            dq.append((loc + 1, sec + 1))
        elif loc * 2 <= 100000 and loc * 2 not in seen:
            seen.add(loc * 2)
            dq.append((loc * 2, sec + 1))


if __name__ == "__main__":
    a, b = map(int, input().split())
    print(solution(a, b))
