from collections import deque


def main():
    n, m = map(int, input().split())
    rows = [input() for _ in range(n)]
    cells = [[[0, 0] for _ in range(m)] for _ in range(n)]
    cells[0][0][0] = 1
    todo = deque([(0, 0, 0)])
    while todo:
        r, c, dug = todo.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells[r][c][dug]
        for a, b in (r + 1, c), (r, c - 1), (r, c + 1), (r - 1, c):
            if 0 <= a < n and 0 <= b < m:
                after = dug + int(rows[a][b])
                if after < 2 and not cells[a][b][after]:
                    cells[a][b][after] = cells[r][c][dug] + 1
                    todo.append((a, b, after))
    return -1


print(main())
