import sys

count, *stairs = map(int, sys.stdin.read().splitlines())
assert 1 <= count == len(stairs) <= 10
assert all(1 <= n <= 60 for n in stairs)
