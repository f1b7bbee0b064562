turn = count()  # breaks ties, so that the older of two entries comes first


def dijkstra(sr, sc):
    dist = [[INF] * m for _ in range(n)]  #: unless=shared-rows,late-mark
    dist = [[INF] * m] * n  #: if=shared-rows
    visited = [[False] * m for _ in range(n)]  #: if=late-mark
    dist[sr][sc] = 0  #: start unless=late-mark
    heap = [(0, next(turn), sr, sc)]  #: start
    while heap:
        d, _, r, c = heappop(heap)  #: take
        if d > dist[r][c]:  #: skip unless=late-mark
        if visited[r][c]:  #: skip if=late-mark
            continue  #: skip
        visited[r][c] = True  #: take if=late-mark
        order.append((r, c))  #: hidden
        if is_exit(r, c):  #: goal unless=stop-on-push
            return d$UNIT  #: goal unless=stop-on-push
        for nr, nc in neighbours(r, c):
            w = cost(nr, nc)
            if d + w < dist[nr][nc]:  #: test unless=late-mark,mark-on-push
            if not visited[nr][nc]:  #: test if=late-mark
            if dist[nr][nc] == INF:  #: test if=mark-on-push
                dist[nr][nc] = d + w  #: put unless=late-mark
                heappush(heap, (d + w, next(turn), nr, nc))  #: put
                if is_exit(nr, nc):  #: goal if=stop-on-push
                    return dist[nr][nc]$UNIT  #: goal if=stop-on-push
    return -1  #: fail
