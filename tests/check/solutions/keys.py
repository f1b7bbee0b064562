from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]


def search(start):
    queue = deque([(*start, 0, 0)])
    seen = {(*start, 0)}
    while queue:
        row, col, keys, moves = queue.popleft()
        if maze[row][col] == "1":
            return moves
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if not (0 <= r < n and 0 <= c < m) or maze[r][c] == "#":
                continue
            symbol, held = maze[r][c], keys
            if symbol.islower():
                held |= 1 << ord(symbol) - ord("a")
            elif symbol.isupper() and not keys >> ord(symbol) - ord("A") & 1:
                continue
            state = (r, c, held)
            if state not in seen:
                seen.add(state)
                queue.append((r, c, held, moves + 1))
    return -1


print(search(divmod("".join(maze).index("0"), m)))
