import queue


def solution(maps):
    end = (len(maps) - 1, len(maps[0]) - 1)
    left = {end: 1}
    line = queue.Queue()
    line.put(end)
    while not line.empty():
        here = line.get()
        for down, across in (-1, 0), (0, -1), (1, 0), (0, 1):
            there = (here[0] + down, here[1] + across)
            if 0 <= there[0] <= end[0] and 0 <= there[1] <= end[1]:
                if maps[there[0]][there[1]] and there not in left:
                    left[there] = left[here] + 1
                    line.put(there)
    return left.get((0, 0), -1)
