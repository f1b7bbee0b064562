import sys
from collections import deque

def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().strip())) for _ in range(rows)]
    queue = deque([(0, 0, 1)])
    while queue:
        row, col, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            print(cells)
            exit()
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                grid[r][c] = 0
                queue.append((r, c, cells + 1))

if __name__ == "__main__":
    main()
