import sys
input = sys.stdin.readline
n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
meetings.sort(key=lambda x: (x[0], x[1]))
count = 0
end = 0
for s, e in meetings:
    if s >= end:
        count += 1
        end = e
print(count)
