from collections import deque

def solution(maps):
    rows, cols = len(maps), len(maps[0])
    best = [[99999] * cols for _ in range(rows)]
    best[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] == 1:
                if best[row][col] + 1 < best[r][c]:
                    best[r][c] = best[row][col] + 1
                    queue.append((r, c))
    return -1 if best[-1][-1] == 99999 else best[-1][-1]
