sys.setrecursionlimit(n * m + 1000)
visited = [[False] * m for _ in range(n)]  #: unless=shared-rows
visited = [[False] * m] * n  #: if=shared-rows


def dfs(r, c, d):  #: start
    visited[r][c] = True  #: start
    order.append((r, c))  #: hidden
    if is_exit(r, c):  #: goal
        return d$UNIT  #: goal unless=paid
        return paid[r][c]$UNIT  #: goal if=paid
    for nr, nc in neighbours(r, c):
        if not visited[nr][nc]:  #: test
            paid[nr][nc] = paid[r][c] + cost(nr, nc)  #: put if=paid
            found = dfs(nr, nc, d + 1)  #: put
            if found != -1:
                return found
    return -1  #: return
