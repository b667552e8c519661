"""In how many ways can N stairs be climbed, 1, 2 or 3 at a time? Each line after the first has an N."""

ways = [1, 1, 2]
while len(ways) <= 60:
    ways.append(sum(ways[-3:]))
for _ in range(int(input())):
    print(ways[int(input())])
