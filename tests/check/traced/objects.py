class Spot:
    def __init__(self, depth, col, row):
        self.depth, self.col, self.row = depth, col, row


class Walker:
    def __init__(self, maps):
        self.maps = maps
        self.been = [(0, 0)]
        self.spots = [Spot(1, 0, 0)]

    def run(self):
        for spot in self.spots:
            if spot.row == len(self.maps) - 1 and spot.col == len(self.maps[0]) - 1:
                return spot.depth
            for down, across in (0, -1), (0, 1), (-1, 0), (1, 0):
                self.offer(spot.row + down, spot.col + across, spot.depth + 1)
        return -1

    def offer(self, row, col, depth):
        inside = row in range(len(self.maps)) and col in range(len(self.maps[0]))
        if inside and self.maps[row][col] and (row, col) not in self.been:
            self.been.append((row, col))
            self.spots.append(Spot(depth, col, row))


def solution(maps):
    return Walker(maps).run()
