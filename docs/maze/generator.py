"""Prints a maze for the seed in its first argument. It digs a winding way through most."""

import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = random.randint(1, 9), random.randint(1, 9)
maze = [[random.choice("#.") for _ in range(columns)] for _ in range(rows)]
y, x = 0, 0
for _ in range(random.randint(0, 40)):
    maze[y][x] = "."
    dy, dx = random.choice([(1, 0), (1, 0), (0, 1), (0, 1), (-1, 0), (0, -1)])
    y, x = min(max(y + dy, 0), rows - 1), min(max(x + dx, 0), columns - 1)
maze[0][0] = maze[-1][-1] = "."
print(rows, columns)
for row in maze:
    print("".join(row))
