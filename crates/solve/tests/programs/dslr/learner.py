from collections import deque

for _ in range(int(input())):
    a, b = map(int, input().split())  # @input
    visited = [False] * 10000  # @size @reset
    queue = deque([(a, "")])  # @start
    visited[a] = True  # @start
    while queue:
        x, route = queue.popleft()  # @queue
        if x == b:  # @goal
            print(route)  # @output
            break  # @goal
        double = x * 2 % 10000  # @move
        less = x - 1 if x != 0 else 9999  # @move
        left = x % 1000 * 10 + x // 1000  # @move
        right = x % 10 * 1000 + x // 10  # @move
        for y, letter in ((double, "D"), (less, "S"), (left, "L"), (right, "R")):  # @move
            if not visited[y]:  # @visited
                visited[y] = True  # @visited
                queue.append((y, route + letter))  # @queue @route
