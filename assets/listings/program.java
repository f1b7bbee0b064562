import java.util.*;

public class Main {
    // '#' is a wall. A digit is what it costs to enter a cell, and '.' costs 1.
    static final String[] MAZE = {
        $MAZE
    };
    static final int n = MAZE.length, m = MAZE[0].length();
    static final int er = $EXIT_ROW, ec = $EXIT_COL; // the exit
    static final int[][] MOVES = {$BRACES}; // $ORDER
    static final int INF = Integer.MAX_VALUE;  //: unless=dfs,dfs-recursive
    static int[][] dist = new int[n][m];  //: unless=dfs,dfs-recursive
    static boolean[][] visited = new boolean[n][m];  //: if=dfs,dfs-recursive,late-mark
    static int[][] paid = new int[n][m]; // the cost of the route to each cell  //: if=paid
    static List<int[]> order = new ArrayList<>(); // the cells in the order visited

    static boolean isExit(int r, int c) {
        return r == er && c == ec;
    }

    static int cost(int r, int c) {  //: if=paid,dijkstra,zero-one-bfs,astar
        char tile = MAZE[r].charAt(c);  //: if=paid,dijkstra,zero-one-bfs,astar
        return tile == '.' ? 1 : tile - '0';  //: if=paid,dijkstra,zero-one-bfs,astar
    }  //: if=paid,dijkstra,zero-one-bfs,astar
    //: if=paid,dijkstra,zero-one-bfs,astar
    static List<int[]> neighbours(int r, int c) {
        List<int[]> cells = new ArrayList<>();
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (MAZE[nr].charAt(nc) != '#') cells.add(new int[] {nr, nc});
        }
        return cells;
    }

    $SEARCH

    public static void main(String[] args) {
        for (int[] row : dist) Arrays.fill(row, INF);  //: unless=dfs,dfs-recursive
        int answer = bfs($START);  //: if=bfs
        int answer = dfs($START);  //: if=dfs
        int answer = dfs($START, 0);  //: if=dfs-recursive
        int answer = dijkstra($START);  //: if=dijkstra
        int answer = zeroOneBfs($START);  //: if=zero-one-bfs
        int answer = astar($START);  //: if=astar
        if (answer != -1) answer = (answer + 1) / 2; // from room to room is two moves  //: if=rooms
        System.out.println(answer);
    }
}
