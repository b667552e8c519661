"""A square of 0 and 1. Print how many islands of 1 it has, then their sizes, the least first."""

n = int(input())
land = {(y, x) for y in range(n) for x, cell in enumerate(input()) if cell == "1"}
sizes = []
while land:
    island = [land.pop()]
    for y, x in island:
        for near in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if near in land:
                land.remove(near)
                island.append(near)
    sizes.append(len(island))
print(len(sizes), *sorted(sizes), sep="\n")
