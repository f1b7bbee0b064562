from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]


def search():
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if row == n - 1 and col == m - 1:
            return cells
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < m:
                walls = broken + (grid[r][c] == "1")
                if walls < 2 and not seen[walls][r][c]:
                    seen[walls][r][c] = True
                    queue.append((r, c, walls, cells + 1))
    return -1


print(search())
