"""Exits with 0 only if its input is a maze of up to 100 by 100 with open corners."""

import sys

first, *maze = sys.stdin.read().splitlines()
rows, columns = map(int, first.split())
assert 1 <= rows <= 100 and 1 <= columns <= 100
assert len(maze) == rows
assert all(len(row) == columns and set(row) <= set("#.") for row in maze)
assert maze[0][0] == maze[-1][-1] == "."
