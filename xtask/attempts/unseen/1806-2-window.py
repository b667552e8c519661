n, s = map(int, input().split())
arr = list(map(int, input().split()))
left = 0
total = 0
answer = 100001
for right in range(n):
    total += arr[right]
    while total > s:
        answer = min(answer, right - left)
        total -= arr[left]
        left += 1
print(0 if answer == 100001 else answer)
