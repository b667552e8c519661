n, k = map(int, input().split())
count = 0
while n != k:
    if n * 2 <= k and n > 0:
        n *= 2
    elif n < k:
        n += 1
    else:
        n -= 1
    count += 1
print(count)
