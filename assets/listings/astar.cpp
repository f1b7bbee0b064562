// An entry is {f, turn, g, r, c}. Of two with the same f, the older comes first.
using Entry = tuple<double, int, int, int, int>;
priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
int turn = 0;

void push(double f, int g, int r, int c) {
    f = round(f * 100) / 100; // rounding lets equal sums tie  //: if=weighted,euclidean
    heap.push({f, turn++, g, r, c});
}

double h(int r, int c) {
    return 0;  //: if=zero
    return abs(r - er) + abs(c - ec);  //: if=manhattan unless=weighted
    return $WEIGHT * (abs(r - er) + abs(c - ec));  //: if=manhattan if=weighted
    double dr = r - er, dc = c - ec;  //: if=euclidean
    long long hundredths = sqrt(10000 * (dr * dr + dc * dc));  //: if=euclidean
    hundredths = hundredths * $PERCENT / 100; // a weight of $WEIGHT  //: if=euclidean if=weighted
    return hundredths / 100.0;  //: if=euclidean
}

int astar(int sr, int sc) {
    dist[sr][sc] = 0;  //: start
    push(h(sr, sc), 0, sr, sc);  //: start
    while (!heap.empty()) {
        auto [f, _, g, r, c] = heap.top();  //: take
        heap.pop();  //: take
        if (g > dist[r][c]) continue;  //: skip
        order.push_back({r, c});  //: hidden
        if (isExit(r, c)) return g$UNIT;  //: goal unless=stop-on-push
        for (auto [nr, nc] : neighbours(r, c)) {
            int ng = g + cost(nr, nc);
            if (ng < dist[nr][nc]) {  //: test unless=ties,mark-on-push
            if (ng <= dist[nr][nc]) {  //: test if=ties
            if (dist[nr][nc] == INF) {  //: test if=mark-on-push
                dist[nr][nc] = ng;  //: put
                push(ng + h(nr, nc), ng, nr, nc);  //: put
                if (isExit(nr, nc)) return dist[nr][nc]$UNIT;  //: goal if=stop-on-push
            }
        }
    }
    return -1;  //: fail
}
