import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int r, c, total;

        Node(int r, int c, int total) {
            this.r = r;
            this.c = c;
            this.total = total;
        }

        public int compareTo(Node other) {
            return total - other.total;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n, number = 1; (n = in.nextInt()) != 0; number++) {
            int[][] toll = new int[n][n], paid = new int[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    toll[r][c] = in.nextInt();
                    paid[r][c] = 9 * n * n;
                }
            }
            PriorityQueue<Node> heap = new PriorityQueue<>();
            heap.add(new Node(0, 0, paid[0][0] = toll[0][0]));
            while (!heap.isEmpty()) {
                Node here = heap.poll();
                for (int[] way : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                    int a = here.r + way[0], b = here.c + way[1];
                    if (a < 0 || b < 0 || a >= n || b >= n || here.total + toll[a][b] >= paid[a][b]) continue;
                    paid[a][b] = here.total + toll[a][b];
                    heap.add(new Node(a, b, paid[a][b]));
                }
            }
            System.out.println("Problem " + number + ": " + paid[n - 1][n - 1]);
        }
    }
}
