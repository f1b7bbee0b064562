def solution(maps):
    floor = {(r + 1, c + 1) for r, row in enumerate(maps) for c, tile in enumerate(row) if tile}
    goal, known, ring, cells = (len(maps), len(maps[0])), {(1, 1)}, [(1, 1)], 1
    while ring:
        if goal in ring:
            return cells
        outer = []
        for r, c in ring:
            for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if near in floor and near not in known:
                    known.add(near)
                    outer.append(near)
        ring, cells = outer, cells + 1
    return -1
