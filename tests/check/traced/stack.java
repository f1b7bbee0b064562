import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        Integer[][] best = new Integer[n][m];
        Stack<int[]> todo = new Stack<>();
        best[0][0] = 0;
        todo.push(new int[] {0, 0});
        while (!todo.empty()) {
            int[] here = todo.pop();
            int moves = best[here[0]][here[1]] + 1;
            for (int[] way : new int[][] {{1, 0}, {0, -1}, {0, 1}, {-1, 0}}) {
                int a = here[0] + way[0], b = here[1] + way[1];
                if (a < 0 || b < 0 || a >= n || b >= m || maps[a][b] == 0) continue;
                if (best[a][b] != null && best[a][b] <= moves) continue;
                best[a][b] = moves;
                todo.push(new int[] {a, b});
            }
        }
        return Optional.ofNullable(best[n - 1][m - 1]).map(moves -> { return moves + 1; }).orElse(-1);
    }
}
