// C++17
#include <cmath>  //: if=astar
#include <deque>  //: if=zero-one-bfs
#include <iostream>
#include <queue>  //: if=bfs,dijkstra,astar
#include <stack>  //: if=dfs
#include <string>
#include <tuple>  //: unless=bfs,dfs-recursive
#include <vector>
using namespace std;

// '#' is a wall. A digit is what it costs to enter a cell, and '.' costs 1.
const vector<string> MAZE = {
    $MAZE
};
const int n = MAZE.size(), m = MAZE[0].size();
const int er = $EXIT_ROW, ec = $EXIT_COL; // the exit
const int MOVES[4][2] = {$BRACES}; // $ORDER
const int INF = 1e9;  //: unless=dfs,dfs-recursive
vector<vector<int>> dist(n, vector<int>(m, INF));  //: unless=dfs,dfs-recursive
vector<vector<bool>> visited(n, vector<bool>(m));  //: if=dfs,dfs-recursive,late-mark
vector<vector<int>> paid(n, vector<int>(m)); // the cost of the route to each cell  //: if=paid
vector<pair<int, int>> order; // the cells in the order visited

bool isExit(int r, int c) {
    return r == er && c == ec;
}

int cost(int r, int c) {  //: if=paid,dijkstra,zero-one-bfs,astar
    return MAZE[r][c] == '.' ? 1 : MAZE[r][c] - '0';  //: if=paid,dijkstra,zero-one-bfs,astar
}  //: if=paid,dijkstra,zero-one-bfs,astar
//: if=paid,dijkstra,zero-one-bfs,astar
vector<pair<int, int>> neighbours(int r, int c) {
    vector<pair<int, int>> cells;
    for (auto [dr, dc] : MOVES) {
        int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (MAZE[nr][nc] != '#') cells.push_back({nr, nc});
    }
    return cells;
}

$SEARCH

int main() {
    int answer = bfs($START);  //: if=bfs
    int answer = dfs($START);  //: if=dfs
    int answer = dfs($START, 0);  //: if=dfs-recursive
    int answer = dijkstra($START);  //: if=dijkstra
    int answer = zeroOneBfs($START);  //: if=zero-one-bfs
    int answer = astar($START);  //: if=astar
    if (answer != -1) answer = (answer + 1) / 2; // from room to room is two moves  //: if=rooms
    cout << answer << '\n';
    return 0;
}
