static Deque<int[]> dq = new ArrayDeque<>();

static int zeroOneBfs(int sr, int sc) {
    dist[sr][sc] = 0;  //: start
    dq.add(new int[] {0, sr, sc});  //: start
    while (!dq.isEmpty()) {
        int[] front = dq.pollFirst();  //: take
        int d = front[0], r = front[1], c = front[2];  //: take
        if (d > dist[r][c]) continue;  //: skip
        order.add(new int[] {r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=stop-on-push
        for (int[] to : neighbours(r, c)) {
            int nr = to[0], nc = to[1], w = cost(nr, nc);
            if (d + w < dist[nr][nc]) {  //: test unless=mark-on-push
            if (dist[nr][nc] == INF) {  //: test if=mark-on-push
                dist[nr][nc] = d + w;
                int[] entry = {d + w, nr, nc};
                if (w == 0) dq.addFirst(entry);  //: put-front
                else dq.addLast(entry);  //: put
                if (isExit(nr, nc)) return dist[nr][nc]$UNIT;  //: goal if=stop-on-push
            }
        }
    }
    return -1;  //: fail
}
