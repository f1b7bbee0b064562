function solution(maps) {
  const rows = maps.length, cols = maps[0].length;
  const best = maps.map((row) => row.map(() => 99999));
  best[0][0] = 1;
  const queue = [[0, 0]];
  for (const [row, col] of queue) {
    for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r][c] == 0) continue;
      if (best[row][col] + 1 < best[r][c]) {
        best[r][c] = best[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
  return best[rows - 1][cols - 1] == 99999 ? -1 : best[rows - 1][cols - 1];
}
