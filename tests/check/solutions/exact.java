class Solution {
    public String solution(int n, int m, int x, int y, int r, int c, int k) {
        int far = Math.abs(x - r) + Math.abs(y - c);
        if (far > k || (k - far) % 2 == 1) return "impossible";
        int[] down = {1, 0, 0, -1}, across = {0, -1, 1, 0};
        StringBuilder walk = new StringBuilder();
        while (k-- > 0) {
            for (int way = 0; way < 4; way++) {
                int row = x + down[way], col = y + across[way];
                if (row < 1 || row > n || col < 1 || col > m) continue;
                if (Math.abs(row - r) + Math.abs(col - c) > k) continue;
                walk.append("dlru".charAt(way));
                x = row;
                y = col;
                break;
            }
        }
        return walk.toString();
    }
}
