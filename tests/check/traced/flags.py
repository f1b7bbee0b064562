from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    todo = deque([(0, 0, 1)])
    while todo:
        r, c, cells = todo.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells
        for a, b in ((r + 1, c), (r, c - 1), (r, c + 1), (r - 1, c)):
            if 0 <= a < n and 0 <= b < m and maps[a][b] and not seen[a][b]:
                seen[a][b] = True
                todo.append((a, b, cells + 1))
    return -1


print(solution([[1, 1], [0, 1]]))
