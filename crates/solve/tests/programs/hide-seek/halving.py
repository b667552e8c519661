def fewest(n: int, k: int) -> int:
    if n >= k:
        return n - k
    if k == 1:
        return 1
    if k % 2:
        return 1 + min(fewest(n, k - 1), fewest(n, k + 1))
    return min(k - n, 1 + fewest(n, k // 2))


print(fewest(*map(int, input().split())))
