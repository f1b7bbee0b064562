import java.util.*;

public class Main {
    static int[][] ground = new int[102][102];
    static int[] rows = {-1, 0, 1, 0}, cols = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int i = 1; i <= n; i++) {
            String text = in.next();
            for (int j = 1; j <= m; j++) ground[i][j] = text.charAt(j - 1) - '0';
        }
        LinkedList<int[]> q = new LinkedList<>();
        q.add(new int[] {1, 1});
        while (true) {
            int[] at = q.remove();
            if (at[0] == n && at[1] == m) {
                System.out.println(ground[n][m]);
                System.exit(0);
            }
            for (int way = 0; way < 4; way++) {
                int a = at[0] + rows[way], b = at[1] + cols[way];
                if (ground[a][b] != 1 || a + b == 2) continue;
                ground[a][b] = ground[at[0]][at[1]] + 1;
                q.add(new int[] {a, b});
            }
        }
    }
}
