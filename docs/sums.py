"""Counts the runs of a list that add up to M, too slowly. It was written for the README."""

n, m = map(int, input().split())
a = list(map(int, input().split()))
count = 0
for i in range(n):
    for j in range(i, n):
        count += sum(a[i : j + 1]) == m
print(count)
