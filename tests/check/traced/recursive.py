def solution(maps):
    n, m = len(maps), len(maps[0])
    best = [[float("inf")] * m for _ in range(n)]

    def go(cells, r, c):
        if not (0 <= r < n and 0 <= c < m) or maps[r][c] == 0 or cells >= best[r][c]:
            return
        best[r][c] = cells
        go(cells + 1, r, c + 1)
        go(cells + 1, r + 1, c)
        go(cells + 1, r, c - 1)
        go(cells + 1, r - 1, c)

    go(1, 0, 0)
    return -1 if best[-1][-1] == float("inf") else best[-1][-1]
