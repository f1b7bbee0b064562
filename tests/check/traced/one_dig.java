import java.io.*;
import java.util.*;

public class Main {
    static boolean[][][] seen = new boolean[1001][1001][2];

    static class State {
        int r, c, cells;
        boolean hasDug;

        State(int r, int c, int cells, boolean hasDug) {
            this.r = r; this.c = c; this.cells = cells; this.hasDug = hasDug;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        char[][] rows = new char[Integer.parseInt(in.readLine().split(" ")[0])][];
        for (int r = 0; r < rows.length; r++) rows[r] = in.readLine().toCharArray();
        System.out.println(search(rows, rows.length, rows[0].length));
    }

    static int search(char[][] rows, int n, int m) {
        Queue<State> todo = new ArrayDeque<>(Arrays.asList(new State(0, 0, 1, false)));
        seen[0][0][0] = true;
        while (!todo.isEmpty()) {
            State here = todo.poll();
            if (here.r == n - 1 && here.c == m - 1) return here.cells;
            ways:
            for (int[] way : new int[][] {{1, 0}, {0, -1}, {0, 1}, {-1, 0}}) {
                int a = here.r + way[0], b = here.c + way[1];
                if (a < 0 || b < 0 || a >= n || b >= m) continue ways;
                int dug = (here.hasDug ? 1 : 0) + rows[a][b] - '0';
                if (dug > 1 || seen[a][b][dug]) continue;
                seen[a][b][dug] = true;
                todo.add(new State(a, b, here.cells + 1, dug == 1));
            }
        }
        return -1;
    }
}
