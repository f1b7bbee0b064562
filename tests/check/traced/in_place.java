package school.week3;

import java.awt.Point;
import java.util.ArrayDeque;

public class GameMap {
    private static int solution(int[][] board) {
        ArrayDeque<Point> pending = new ArrayDeque<>();
        pending.add(new Point(0, 0));
        Point here;
        while ((here = pending.poll()) != null) {
            for (int[] way : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                final int x, y;
                x = here.x + way[0];
                y = here.y + way[1];
                if (x >= 0 && y >= 0 && y < board.length && x < board[0].length && board[y][x] == 1) {
                    board[y][x] = board[here.y][here.x] + 1; // 한 칸 더
                    pending.add(new Point(x, y));
                }
            }
        }
        int last = board[board.length - 1][board[0].length - 1];
        return here == null && last > 1 ? last : -1;
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[][] {{1, 1}}));
    }
}
