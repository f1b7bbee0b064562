import java.util.Arrays;

class Solution {
    static int[][] best;

    public int solution(int[][] maps) {
        best = new int[maps.length][maps[0].length];
        for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);
        go(maps, 0, 0, 1);
        int cells = best[maps.length - 1][maps[0].length - 1];
        return cells == Integer.MAX_VALUE ? -1 : cells;
    }

    static void go(int[][] maps, int x, int y, int cells) {
        if (x < 0 || y < 0 || y >= maps.length || x >= maps[0].length) return;
        if (maps[y][x] == 0 || cells >= best[y][x]) return;
        best[y][x] = cells;
        go(maps, x + 1, y, cells + 1);
        go(maps, x, y + 1, cells + 1);
        go(maps, x - 1, y, cells + 1);
        go(maps, x, y - 1, cells + 1);
    }
}
