// An entry is {d, turn, r, c}. Of two at the same distance, the older comes first.
static PriorityQueue<int[]> heap =
    new PriorityQueue<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
static int turn = 0;

static int dijkstra(int sr, int sc) {
    dist[sr][sc] = 0;  //: start unless=late-mark
    heap.add(new int[] {0, turn++, sr, sc});  //: start
    while (!heap.isEmpty()) {
        int[] top = heap.poll();  //: take
        int d = top[0], r = top[2], c = top[3];  //: take
        if (d > dist[r][c]) continue;  //: skip unless=late-mark
        if (visited[r][c]) continue;  //: skip if=late-mark
        visited[r][c] = true;  //: take if=late-mark
        order.add(new int[] {r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=stop-on-push
        for (int[] next : neighbours(r, c)) {
            int nr = next[0], nc = next[1];
            int w = cost(nr, nc);
            if (d + w < dist[nr][nc]) {  //: test unless=late-mark,mark-on-push
            if (!visited[nr][nc]) {  //: test if=late-mark
            if (dist[nr][nc] == INF) {  //: test if=mark-on-push
                dist[nr][nc] = d + w;  //: put unless=late-mark
                heap.add(new int[] {d + w, turn++, nr, nc});  //: put
                if (isExit(nr, nc)) return dist[nr][nc]$UNIT;  //: goal if=stop-on-push
            }
        }
    }
    return -1;  //: fail
}
