int dfs(int sr, int sc) {
    stack<tuple<int, int, int>> st;
    st.push({0, sr, sc});  //: start
    while (!st.empty()) {
        auto [d, r, c] = st.top();  //: take
        st.pop();  //: take
        if (visited[r][c]) continue;  //: skip
        visited[r][c] = true;  //: take
        order.push_back({r, c});  //: hidden
        if (isExit(r, c)) return d$UNIT;  //: goal unless=paid
        if (isExit(r, c)) return paid[r][c]$UNIT;  //: goal if=paid
        for (auto [nr, nc] : neighbours(r, c)) {
            if (!visited[nr][nc]) {  //: test
                paid[nr][nc] = paid[r][c] + cost(nr, nc);  //: put if=paid
                st.push({d + 1, nr, nc});  //: put
            }
        }
    }
    return -1;  //: fail
}
