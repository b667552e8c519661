import random
import sys

random.seed(int(sys.argv[1]))
n, share = random.choice([1, 2, 3, 4, 5, 6, 8, 12, 25]), random.random()
print(n)
for _ in range(n):
    print("".join("01"[random.random() < share] for _ in range(n)))
