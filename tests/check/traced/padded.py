import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
q = deque([(1, 1)])
ground = [[0] * 102 for _ in range(102)]
for i in range(1, n + 1):
    text = sys.stdin.readline()
    for j in range(1, m + 1):
        ground[i][j] = int(text[j - 1])
while q:
    i, j = q.popleft()
    for a, b in (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1):
        if ground[a][b] == 1 and (a, b) != (1, 1):
            ground[a][b] = ground[i][j] + 1
            q.append((a, b))
print(ground[n][m])
