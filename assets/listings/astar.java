static class Entry {
    double f;
    int turn, g, r, c;
}

// Of two entries with the same f, the older comes first.
static PriorityQueue<Entry> heap =
    new PriorityQueue<>((a, b) -> a.f != b.f ? Double.compare(a.f, b.f) : a.turn - b.turn);
static int turn = 0;

static void push(double f, int g, int r, int c) {
    Entry entry = new Entry();
    entry.f = f;  //: unless=weighted,euclidean
    entry.f = Math.round(f * 100) / 100.0; // rounding lets equal sums tie  //: if=weighted,euclidean
    entry.turn = turn++;
    entry.g = g;
    entry.r = r;
    entry.c = c;
    heap.add(entry);
}

static double h(int r, int c) {
    return 0;  //: if=zero
    return Math.abs(r - er) + Math.abs(c - ec);  //: if=manhattan unless=weighted
    return $WEIGHT * (Math.abs(r - er) + Math.abs(c - ec));  //: if=manhattan if=weighted
    double dr = r - er, dc = c - ec;  //: if=euclidean
    long hundredths = (long) Math.sqrt(10000 * (dr * dr + dc * dc));  //: if=euclidean
    hundredths = hundredths * $PERCENT / 100; // a weight of $WEIGHT  //: if=euclidean if=weighted
    return hundredths / 100.0;  //: if=euclidean
}

static int astar(int sr, int sc) {
    dist[sr][sc] = 0;  //: start
    push(h(sr, sc), 0, sr, sc);  //: start
    while (!heap.isEmpty()) {
        Entry top = heap.poll(); // the least f  //: take
        int g = top.g, r = top.r, c = top.c;  //: take
        if (g > dist[r][c]) continue;  //: skip
        order.add(new int[] {r, c});  //: hidden
        if (isExit(r, c)) return g$UNIT;  //: goal unless=stop-on-push
        for (int[] next : neighbours(r, c)) {
            int nr = next[0], nc = next[1];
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
