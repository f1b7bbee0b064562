#include <queue>
#include <string>
#include <vector>
using namespace std;

// Never cleared, which is right as long as every case begins afresh.
int seen[2][100][100];

int leg(vector<string> &maps, char source, char target, int (*moves)[100]) {
    int rows = maps.size(), cols = maps[0].size();
    queue<pair<int, int>> waiting;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (maps[r][c] == source) moves[r][c] = 1, waiting.push({r, c});
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, col] = waiting.front();
        if (maps[row][col] == target) return moves[row][col] - 1;
        for (auto [r, c] : {pair{row + 1, col}, {row - 1, col}, {row, col + 1}, {row, col - 1}}) {
            if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r][c] == 'X' || moves[r][c]) continue;
            moves[r][c] = moves[row][col] + 1;
            waiting.push({r, c});
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    int there = leg(maps, 'S', 'L', seen[0]), onward = leg(maps, 'L', 'E', seen[1]);
    return there < 0 || onward < 0 ? -1 : there + onward;
}
