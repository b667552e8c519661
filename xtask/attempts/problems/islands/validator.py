import sys

first, *rows = sys.stdin.read().splitlines()
assert 1 <= int(first) == len(rows) <= 25
assert all(len(row) == len(rows) and set(row) <= set("01") for row in rows)
