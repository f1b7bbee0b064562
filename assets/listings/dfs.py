def dfs(sr, sc):
    visited = [[False] * m for _ in range(n)]  #: unless=shared-rows
    visited = [[False] * m] * n  #: if=shared-rows
    stack = [(0, sr, sc)]  #: start
    while stack:
        d, r, c = stack.pop()  #: take
        if visited[r][c]:  #: skip
            continue  #: skip
        visited[r][c] = True  #: take
        order.append((r, c))  #: hidden
        if is_exit(r, c):  #: goal
            return d$UNIT  #: goal unless=paid
            return paid[r][c]$UNIT  #: goal if=paid
        for nr, nc in neighbours(r, c):
            if not visited[nr][nc]:  #: test
                paid[nr][nc] = paid[r][c] + cost(nr, nc)  #: put if=paid
                stack.append((d + 1, nr, nc))  #: put
    return -1  #: fail
