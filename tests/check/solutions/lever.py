from collections import deque

def leg(maps, source, target, seen):
    queue = deque((r, line.index(source), 0) for r, line in enumerate(maps) if source in line)
    seen.add(queue[0][:2])
    while queue:
        row, col, moves = queue.popleft()
        if maps[row][col] == target:
            return moves
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < len(maps) and 0 <= c < len(maps[0]) and maps[r][c] != "X" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, moves + 1))
    return -1

def solution(maps):
    seen = set()
    there = leg(maps, "S", "L", seen)
    seen.clear()
    onward = leg(maps, "L", "E", seen)
    return -1 if there < 0 or onward < 0 else there + onward
