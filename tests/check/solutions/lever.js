const leg = (maps, source, target) => {
  const first = maps.findIndex((line) => line.includes(source));
  const best = maps.map((line) => [...line].map(() => 99999));
  const queue = [[first, maps[first].indexOf(source)]];
  best[first][queue[0][1]] = 0;
  for (const [row, col] of queue) {
    if (maps[row][col] == target) return best[row][col];
    for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      if ((maps[r]?.[c] ?? "X") != "X" && best[row][col] + 1 < best[r][c]) {
        best[r][c] = best[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
  return -1;
};

function solution(maps) {
  const there = leg(maps, "S", "L"), onward = leg(maps, "L", "E");
  return there < 0 || onward < 0 ? -1 : there + onward;
}
