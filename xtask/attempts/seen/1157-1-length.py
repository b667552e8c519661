word = input().upper()
letters = list(set(word))
counts = [word.count(c) for c in letters]
best = 0
for i in range(len(word)):
    if counts[i] > counts[best]:
        best = i
print("?" if counts.count(counts[best]) > 1 else letters[best])
