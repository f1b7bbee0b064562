static int bfs(int sr, int sc) {
    Queue<int[]> queue = new ArrayDeque<>();
    dist[sr][sc] = 0;  //: start
    queue.add(new int[] {sr, sc});  //: start
    while (!queue.isEmpty()) {
        int[] cell = queue.poll();  //: take
        int r = cell[0], c = cell[1];  //: take
        visited[r][c] = true;  //: take if=late-mark
        order.add(cell);  //: hidden
        if (isExit(r, c)) return dist[r][c]$UNIT;  //: goal unless=paid
        if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
        for (int[] next : neighbours(r, c)) {
            int nr = next[0], nc = next[1];
            if (dist[r][c] + 1 < dist[nr][nc]) {  //: test unless=ties,late-mark
            if (dist[r][c] + 1 <= dist[nr][nc]) {  //: test if=ties
            if (!visited[nr][nc]) {  //: test if=late-mark
                dist[nr][nc] = dist[r][c] + 1;  //: put
                paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
                queue.add(next);  //: put
            }
        }
    }
    return -1;  //: fail
}
