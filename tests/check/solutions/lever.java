import java.util.*;

class Solution {
    int leg(String[] maps, char source, char target) {
        int rows = maps.length, cols = maps[0].length(), first = String.join("", maps).indexOf(source);
        int[][] best = new int[rows][cols];
        for (int[] line : best) Arrays.fill(line, 99999);
        best[first / cols][first % cols] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(first));
        while (!queue.isEmpty()) {
            int row = queue.peek() / cols, col = queue.poll() % cols;
            if (maps[row].charAt(col) == target) return best[row][col];
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r].charAt(c) == 'X') continue;
                if (best[row][col] + 1 < best[r][c]) {
                    best[r][c] = best[row][col] + 1;
                    queue.add(r * cols + c);
                }
            }
        }
        return -1;
    }

    public int solution(String[] maps) {
        int there = leg(maps, 'S', 'L'), onward = leg(maps, 'L', 'E');
        return there < 0 || onward < 0 ? -1 : there + onward;
    }
}
