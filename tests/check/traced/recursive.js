function go(maps, r, c, cells) {
  if (!maps[r] || !maps[r][c] || cells >= best[r][c]) return;
  best[r][c] = cells;
  [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([down, across]) => {
    go(maps, r + down, c + across, cells + 1);
  });
}

function solution(maps) {
  best = maps.map((row) => row.map(() => Infinity));
  go(maps, 0, 0, 1);
  const cells = best[maps.length - 1][maps[0].length - 1];
  return cells === Infinity ? -1 : cells;
}
