k, n = map(int, input().split())
lines = [int(input()) for _ in range(k)]
low, high = 0, max(lines)
while low <= high:
    mid = (low + high) // 2
    total = 0
    for line in lines:
        total += line // mid
    if total >= n:
        low = mid + 1
    else:
        high = mid - 1
print(high)
