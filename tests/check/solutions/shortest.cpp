#include <queue>
#include <vector>
using namespace std;

const int down[] = {1, -1, 0, 0}, across[] = {0, 0, 1, -1};

int solution(vector<vector<int> > maps) {
    int rows = maps.size(), cols = maps[0].size();
    vector<vector<int>> best(rows, vector<int>(cols, 99999));
    best[0][0] = 1;
    queue<pair<int, int>> waiting({{0, 0}});
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, col] = waiting.front();
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + across[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r][c] == 0) continue;
            if (best[row][col] + 1 < best[r][c]) {
                best[r][c] = best[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    return best[rows - 1][cols - 1] == 99999 ? -1 : best[rows - 1][cols - 1];
}
