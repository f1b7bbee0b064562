import java.util.*;

class Spot {
    final int row, col;

    Spot(int row, int col) {
        super();
        this.row = row;
        this.col = col;
    }

    @Override
    public boolean equals(Object other) {
        return ((Spot) other).row == row && ((Spot) other).col == col;
    }

    @Override
    public int hashCode() {
        return 31 * row + col;
    }
}

class Solution {
    Map<Spot, Integer> left = new HashMap<>();
    Deque<Spot> line = new ArrayDeque<>();

    public int solution(int[][] maps) {
        offer(maps, maps.length - 1, maps[0].length - 1, 1);
        do {
            Spot here = line.removeLast();
            int cells = left.get(here) + 1;
            offer(maps, here.row - 1, here.col, cells);
            offer(maps, here.row, here.col - 1, cells);
            offer(maps, here.row + 1, here.col, cells);
            offer(maps, here.row, here.col + 1, cells);
        } while (line.size() > 0);
        return left.getOrDefault(new Spot(0, 0), -1);
    }

    void offer(int[][] maps, int row, int col, int cells) {
        try {
            if (maps[row][col] == 0) return;
        } catch (ArrayIndexOutOfBoundsException offTheMap) {
            return;
        }
        if (left.putIfAbsent(new Spot(row, col), cells) == null) line.addFirst(new Spot(row, col));
    }
}
