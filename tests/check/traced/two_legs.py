from collections import deque


def leg(maps, first, last):
    far = [[-1] * len(maps[0]) for _ in maps]
    todo = deque()
    for r, row in enumerate(maps):
        for c, tile in enumerate(row):
            if tile == first:
                todo.append((r, c))
                far[r][c] = 0
    while todo:
        r, c = todo.popleft()
        if maps[r][c] == last:
            return far[r][c]
        for a, b in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
            if 0 <= a < len(maps) and 0 <= b < len(maps[0]) and maps[a][b] != "X" and far[a][b] < 0:
                far[a][b] = far[r][c] + 1
                todo.append((a, b))
    return -1


def solution(maps):
    legs = [leg(maps, "S", "L"), leg(maps, "L", "E")]
    return -1 if -1 in legs else sum(legs)
