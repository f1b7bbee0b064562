static int dfs(int r, int c, int d) {  //: start
    visited[r][c] = true;  //: start
    order.add(new int[] {r, c});  //: hidden
    if (isExit(r, c)) return d$UNIT;  //: goal unless=paid
    if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
    for (int[] next : neighbours(r, c)) {
        int nr = next[0], nc = next[1];
        if (!visited[nr][nc]) {  //: test
            paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
            int found = dfs(nr, nc, d + 1);  //: put
            if (found != -1) return found;
        }
    }
    return -1;  //: return
}
