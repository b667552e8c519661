n, m = map(int, input().split())
trees = list(map(int, input().split()))
low, high = 0, max(trees)
while low <= high:
    mid = (low + high) // 2
    total = sum([t - mid for t in trees if t > mid])
    if total == m + 1:
        high = mid
        break
    if total >= m:
        low = mid + 1
    else:
        high = mid - 1
print(high)
