static int dfs(int sr, int sc) {
    Deque<int[]> stack = new ArrayDeque<>();
    stack.push(new int[] {0, sr, sc});  //: start
    while (!stack.isEmpty()) {
        int[] top = stack.pop();  //: take
        int d = top[0], r = top[1], c = top[2];  //: take
        if (visited[r][c]) continue;  //: skip
        visited[r][c] = true;  //: take
        order.add(new int[] {r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=paid
        if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
        for (int[] next : neighbours(r, c)) {
            int nr = next[0], nc = next[1];
            if (!visited[nr][nc]) {  //: test
                paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
                stack.push(new int[] {d + 1, nr, nc});  //: put
            }
        }
    }
    return -1;  //: fail
}
