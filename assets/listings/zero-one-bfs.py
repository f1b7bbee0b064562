def zero_one_bfs(sr, sc):
    dist = [[INF] * m for _ in range(n)]  #: unless=shared-rows
    dist = [[INF] * m] * n  #: if=shared-rows
    dist[sr][sc] = 0  #: start
    dq = deque([(0, sr, sc)])  #: start
    while dq:
        d, r, c = dq.popleft()  #: take
        if d > dist[r][c]:  #: skip
            continue  #: skip
        order.append((r, c))  #: hidden
        if is_exit(r, c):  #: goal unless=stop-on-push
            return d$UNIT  #: goal unless=stop-on-push
        for nr, nc in neighbours(r, c):
            w = cost(nr, nc)
            if d + w < dist[nr][nc]:  #: test unless=mark-on-push
            if dist[nr][nc] == INF:  #: test if=mark-on-push
                dist[nr][nc] = d + w
                if w == 0:
                    dq.appendleft((d, nr, nc))  #: put-front
                else:
                    dq.append((d + 1, nr, nc))  #: put
                if is_exit(nr, nc):  #: goal if=stop-on-push
                    return dist[nr][nc]$UNIT  #: goal if=stop-on-push
    return -1  #: fail
