from collections import deque

m, n = map(int, input().split())
rooms = [input() for _ in range(n)]
walls = [[None] * m for _ in range(n)]
walls[0][0] = 0
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < n and 0 <= c < m and walls[r][c] is None:
            walls[r][c] = walls[row][col] + int(rooms[r][c])
            if rooms[r][c] == "0":
                queue.appendleft((r, c))
            else:
                queue.append((r, c))
print(walls[-1][-1])
