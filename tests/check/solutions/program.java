package 백준.bfs;

import java.io.*;
import java.util.*;

public class 미로탐색 {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static Queue<int[]> queue = new ArrayDeque<>();
    static final long UNUSED = 1234567890123L;

    public static void main(String[] args) throws IOException {
        StringTokenizer size = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(size.nextToken()), cols = Integer.parseInt(size.nextToken());
        char[][] grid = new char[rows][];
        for (int row = 0; row < rows; row++) grid[row] = in.readLine().toCharArray();
        in.close();
        queue.add(new int[] {0, 0, 1});
        while (true) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) {
                System.out.println(at[2]);
                System.exit(0);
            }
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '0') continue;
                grid[r][c] = '0';
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
    }
}
