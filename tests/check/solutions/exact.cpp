#include <cstdlib>
#include <string>
using namespace std;

string solution(int n, int m, int x, int y, int r, int c, int k) {
    int away = abs(x - r) + abs(y - c), down[] = {1, 0, 0, -1}, across[] = {0, -1, 1, 0};
    if (away > k || (k - away) % 2 == 1) return "impossible";
    string walk;
    while (k-- > 0) {
        for (int way = 0; way < 4; way++) {
            int row = x + down[way], col = y + across[way];
            if (row < 1 || row > n || col < 1 || col > m || abs(row - r) + abs(col - c) > k) continue;
            walk += "dlru"[way], x = row, y = col;
            break;
        }
    }
    return walk;
}
