def solution(maps):
    n, m = len(maps), len(maps[0])
    cells = [[0] * m for _ in range(n)]
    cells[0][0] = 1
    for wave in range(1, n * m):
        for r, c in [(r, c) for r in range(n) for c in range(m) if cells[r][c] == wave]:
            for a, b in (r + 1, c), (r, c - 1), (r, c + 1), (r - 1, c):
                if 0 <= a < n and 0 <= b < m and maps[a][b] and not cells[a][b]:
                    cells[a][b] = wave + 1
    return cells[-1][-1] or -1
