// An entry is {d, turn, r, c}. Of two at the same distance, the older comes first.
using Entry = tuple<int, int, int, int>;
priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
int turn = 0;

int dijkstra(int sr, int sc) {
    dist[sr][sc] = 0;  //: start unless=late-mark
    heap.push({0, turn++, sr, sc});  //: start
    while (!heap.empty()) {
        auto [d, _, r, c] = heap.top();  //: take
        heap.pop();  //: take
        if (d > dist[r][c]) continue;  //: skip unless=late-mark
        if (visited[r][c]) continue;  //: skip if=late-mark
        visited[r][c] = true;  //: take if=late-mark
        order.push_back({r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=stop-on-push
        for (auto [nr, nc] : neighbours(r, c)) {
            int w = cost(nr, nc);
            if (d + w < dist[nr][nc]) {  //: test unless=late-mark,mark-on-push
            if (!visited[nr][nc]) {  //: test if=late-mark
            if (dist[nr][nc] == INF) {  //: test if=mark-on-push
                dist[nr][nc] = d + w;  //: put unless=late-mark
                heap.push({d + w, turn++, nr, nc});  //: put
                if (isExit(nr, nc)) return dist[nr][nc]$UNIT;  //: goal if=stop-on-push
            }
        }
    }
    return -1;  //: fail
}
