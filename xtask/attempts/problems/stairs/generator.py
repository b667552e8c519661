import random
import sys

random.seed(int(sys.argv[1]))
count, most = random.randint(1, 5), random.choice([3, 10, 60])
print(count, *(random.randint(1, most) for _ in range(count)), sep="\n")
