int dfs(int r, int c, int d) {  //: start
    visited[r][c] = true;  //: start
    order.push_back({r, c});  //: hidden
    if (isExit(r, c)) return d$UNIT;  //: goal unless=paid
    if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
    for (auto [nr, nc] : neighbours(r, c)) {
        if (!visited[nr][nc]) {  //: test
            paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
            int found = dfs(nr, nc, d + 1);  //: put
            if (found != -1) return found;
        }
    }
    return -1;  //: return
}
