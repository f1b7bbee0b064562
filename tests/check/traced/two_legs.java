import java.util.*;

class Solution {
    static final int[][] WAYS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int solution(String[] maps) {
        int n = maps.length, m = maps[0].length();
        boolean[][] before = new boolean[n][m], after = new boolean[n][m];
        Queue<int[]> toLever = new ArrayDeque<>(), toExit = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            int c = maps[r].indexOf('S');
            if (c < 0) continue;
            toLever.add(new int[] {r, c, 0});
            before[r][c] = true;
        }
        while (!toLever.isEmpty()) {
            int[] here = toLever.poll();
            if (maps[here[0]].charAt(here[1]) == 'L') {
                after[here[0]][here[1]] = true;
                toExit.add(here);
                break;
            }
            for (int[] way : WAYS) {
                int a = here[0] + way[0], b = here[1] + way[1];
                if (a < 0 || b < 0 || a >= n || b >= m || maps[a].charAt(b) == 'X' || before[a][b]) continue;
                before[a][b] = true;
                toLever.add(new int[] {a, b, here[2] + 1});
            }
        }
        while (!toExit.isEmpty()) {
            int[] here = toExit.poll();
            if (maps[here[0]].charAt(here[1]) == 'E') return here[2];
            for (int[] way : WAYS) {
                int a = here[0] + way[0], b = here[1] + way[1];
                if (a < 0 || b < 0 || a >= n || b >= m || maps[a].charAt(b) == 'X' || after[a][b]) continue;
                after[a][b] = true;
                toExit.add(new int[] {a, b, here[2] + 1});
            }
        }
        return -1;
    }
}
