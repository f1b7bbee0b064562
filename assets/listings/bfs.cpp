int bfs(int sr, int sc) {
    queue<pair<int, int>> q;
    dist[sr][sc] = 0;  //: start
    q.push({sr, sc});  //: start
    while (!q.empty()) {
        auto [r, c] = q.front();  //: take
        q.pop();  //: take
        visited[r][c] = true;  //: take if=late-mark
        order.push_back({r, c});  //: hidden
        if (isExit(r, c)) return dist[r][c]$UNIT;  //: goal unless=paid
        if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
        for (auto [nr, nc] : neighbours(r, c)) {
            if (dist[r][c] + 1 < dist[nr][nc]) {  //: test unless=ties,late-mark
            if (dist[r][c] + 1 <= dist[nr][nc]) {  //: test if=ties
            if (!visited[nr][nc]) {  //: test if=late-mark
                dist[nr][nc] = dist[r][c] + 1;  //: put
                paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
                q.push({nr, nc});  //: put
            }
        }
    }
    return -1;  //: fail
}
