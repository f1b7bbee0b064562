heap = []
turn = count()  # breaks ties, so that the older of two entries comes first


def push(f, g, r, c):
    heappush(heap, (f, next(turn), g, r, c))  #: unless=weighted,euclidean
    # Rounding lets equal sums tie.  #: if=weighted,euclidean
    heappush(heap, (round(f, 2), next(turn), g, r, c))  #: if=weighted,euclidean


def h(r, c):
    return 0  #: if=zero
    return abs(r - er) + abs(c - ec)  #: if=manhattan unless=weighted
    return $WEIGHT * (abs(r - er) + abs(c - ec))  #: if=manhattan if=weighted
    hundredths = isqrt(10000 * ((r - er) ** 2 + (c - ec) ** 2))  #: if=euclidean
    hundredths = hundredths * $PERCENT // 100  # a weight of $WEIGHT  #: if=euclidean if=weighted
    return hundredths / 100  #: if=euclidean


def astar(sr, sc):
    dist = [[INF] * m for _ in range(n)]  #: unless=shared-rows
    dist = [[INF] * m] * n  #: if=shared-rows
    dist[sr][sc] = 0  #: start
    push(h(sr, sc), 0, sr, sc)  #: start
    while heap:
        f, _, g, r, c = heappop(heap)  #: take
        if g > dist[r][c]:  #: skip
            continue  #: skip
        order.append((r, c))  #: hidden
        if is_exit(r, c):  #: goal unless=stop-on-push
            return g$UNIT  #: goal unless=stop-on-push
        for nr, nc in neighbours(r, c):
            ng = g + cost(nr, nc)
            if ng < dist[nr][nc]:  #: test unless=ties,mark-on-push
            if ng <= dist[nr][nc]:  #: test if=ties
            if dist[nr][nc] == INF:  #: test if=mark-on-push
                dist[nr][nc] = ng  #: put
                push(ng + h(nr, nc), ng, nr, nc)  #: put
                if is_exit(nr, nc):  #: goal if=stop-on-push
                    return dist[nr][nc]$UNIT  #: goal if=stop-on-push
    return -1  #: fail
