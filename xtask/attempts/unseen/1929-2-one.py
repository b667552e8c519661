m, n = map(int, input().split())
prime = [True] * (n + 1)
prime[0] = False
for i in range(2, int(n ** 0.5) + 1):
    if prime[i]:
        for j in range(i * i, n + 1, i):
            prime[j] = False
for i in range(m, n):
    if prime[i]:
        print(i)
