def solution(board):
    start = next((r, row.index("R")) for r, row in enumerate(board) if "R" in row)
    todo, seen = [(start, 0)], {start}
    while todo:
        (r, c), moves = todo.pop(0)
        if board[r][c] == "G":
            return moves
        for down, across in (1, 0), (0, -1), (0, 1), (-1, 0):
            a, b = r, c
            while 0 <= a + down < len(board) and 0 <= b + across < len(board[0]) and board[a + down][b + across] != "D":
                a, b = a + down, b + across
            if (a, b) not in seen:
                seen.add((a, b))
                todo.append(((a, b), moves + 1))
    return -1
