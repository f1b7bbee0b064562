import java.util.*;

class Solution {
    int[] down = {1, 0, 0, -1}, across = {0, -1, 1, 0};

    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        boolean[][] seen = new boolean[n][m];
        Queue<int[]> todo = new LinkedList<>();
        todo.add(new int[] {0, 0, 1});
        seen[0][0] = true;
        while (!todo.isEmpty()) {
            int[] here = todo.poll();
            if (here[0] == n - 1 && here[1] == m - 1) return here[2];
            for (int way = 0; way < 4; way++) {
                int a = here[0] + down[way], b = here[1] + across[way];
                if (a < 0 || b < 0 || a >= n || b >= m || maps[a][b] == 0 || seen[a][b]) continue;
                seen[a][b] = true;
                todo.add(new int[] {a, b, here[2] + 1});
            }
        }
        return -1;
    }
}
