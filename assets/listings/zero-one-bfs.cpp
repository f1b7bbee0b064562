int zeroOneBfs(int sr, int sc) {
    deque<tuple<int, int, int>> dq;
    dist[sr][sc] = 0;  //: start
    dq.push_back({0, sr, sc});  //: start
    while (!dq.empty()) {
        auto [d, r, c] = dq.front();  //: take
        dq.pop_front();  //: take
        if (d > dist[r][c]) continue;  //: skip
        order.push_back({r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=stop-on-push
        for (auto [nr, nc] : neighbours(r, c)) {
            int w = cost(nr, nc);
            if (d + w < dist[nr][nc]) {  //: test unless=mark-on-push
            if (dist[nr][nc] == INF) {  //: test if=mark-on-push
                dist[nr][nc] = d + w;
                if (w == 0) dq.push_front({d, nr, nc});  //: put-front
                else dq.push_back({d + 1, nr, nc});  //: put
                if (isExit(nr, nc)) return dist[nr][nc]$UNIT;  //: goal if=stop-on-push
            }
        }
    }
    return -1;  //: fail
}
