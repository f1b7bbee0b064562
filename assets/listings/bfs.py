def bfs(sr, sc):
    dist = [[INF] * m for _ in range(n)]  #: unless=shared-rows
    dist = [[INF] * m] * n  #: if=shared-rows
    visited = [[False] * m for _ in range(n)]  #: if=late-mark
    dist[sr][sc] = 0  #: start
    queue = deque([(sr, sc)])  #: start
    while queue:
        r, c = queue.popleft()  #: take
        visited[r][c] = True  #: take if=late-mark
        order.append((r, c))  #: hidden
        if is_exit(r, c):  #: goal
            return dist[r][c]$UNIT  #: goal unless=paid
            return paid[r][c]$UNIT  #: goal if=paid
        for nr, nc in neighbours(r, c):
            if dist[r][c] + 1 < dist[nr][nc]:  #: test unless=ties,late-mark
            if dist[r][c] + 1 <= dist[nr][nc]:  #: test if=ties
            if not visited[nr][nc]:  #: test if=late-mark
                dist[nr][nc] = dist[r][c] + 1  #: put
                paid[nr][nc] = paid[r][c] + cost(nr, nc)  #: put if=paid
                queue.append((nr, nc))  #: put
    return -1  #: fail
