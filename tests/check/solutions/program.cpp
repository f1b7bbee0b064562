#include <iostream>
using namespace std;

char grid[102][103];
int cells[102][102], waiting[10404];

int main() {
    ios::sync_with_stdio(false);
    int rows, cols, count = 0;
    cin >> rows >> cols;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) cin >> grid[row][col];
    cells[1][1] = 1;
    waiting[count++] = 1001;
    for (int next = 0; next < count; next++) {
        for (int step : {1, -1, 1000, -1000}) {
            int from = waiting[next], r = (from + step) / 1000, c = (from + step) % 1000;
            if (grid[r][c] != '1' || cells[r][c]) continue;
            cells[r][c] = cells[from / 1000][from % 1000] + 1;
            waiting[count++] = from + step;
        }
    }
    cout << cells[rows][cols];
}
