from collections import deque


def shortest(a: int, b: int) -> str:
    queue, seen = deque([(a, "")]), {a}
    while True:
        x, route = queue.popleft()
        if x == b:
            return route
        digits = str(x).zfill(4)
        for y, letter in (
            (int(digits[-1] + digits[:-1]), "R"),
            (int(digits[1:] + digits[0]), "L"),
            ((x - 1) % 10000, "S"),
            (2 * x % 10000, "D"),
        ):
            if y not in seen:
                seen.add(y)
                queue.append((y, route + letter))


for _ in range(int(input())):
    print(shortest(*map(int, input().split())))
