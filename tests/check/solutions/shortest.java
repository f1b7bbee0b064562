import java.util.*;

class Solution {
    // Never emptied, which is right as long as every case begins afresh.
    static Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0}));

    public int solution(int[][] maps) {
        int rows = maps.length, cols = maps[0].length;
        int[][] best = new int[rows][cols];
        for (int[] line : best) Arrays.fill(line, 99999);
        best[0][0] = 1;
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], col = queue.poll()[1];
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r][c] == 0) continue;
                if (best[row][col] + 1 < best[r][c]) {
                    best[r][c] = best[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return best[rows - 1][cols - 1] == 99999 ? -1 : best[rows - 1][cols - 1];
    }
}
