def solution(board):
    width, height = len(board[0]), len(board)
    pending = [[0, 0]]
    while pending:
        x, y = pending.pop(0)
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if 0 <= x + dx < width and 0 <= y + dy < height and board[y + dy][x + dx] == 1:
                board[y + dy][x + dx] = board[y][x] + 1
                pending.append([x + dx, y + dy])
    return board[-1][-1] if board[-1][-1] > 1 else -1
