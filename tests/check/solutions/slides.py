from collections import deque


def solution(board):
    n, m = len(board), len(board[0])
    row, col = divmod("".join(board).index("R"), m)
    seen = [[False] * m for _ in range(n)]
    seen[row][col] = True
    queue = deque([(row, col, 0)])
    while queue:
        row, col, moves = queue.popleft()
        if board[row][col] == "G":
            return moves
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = row, col
            while 0 <= r + down < n and 0 <= c + right < m and board[r + down][c + right] != "D":
                r, c = r + down, c + right
            if not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c, moves + 1))
    return -1
