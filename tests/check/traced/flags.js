function solution(maps) {
  const n = maps.length, m = maps[0].length;
  const seen = Array.from({ length: n }, () => Array(m).fill(false));
  const todo = [[0, 0, 1]];
  seen[0][0] = true;
  while (todo.length) {
    const [r, c, cells] = todo.shift();
    if (r === n - 1 && c === m - 1) return cells;
    for (const [a, b] of [[r + 1, c], [r, c - 1], [r, c + 1], [r - 1, c]]) {
      if (a < 0 || b < 0 || a >= n || b >= m || !maps[a][b] || seen[a][b]) continue;
      seen[a][b] = true;
      todo.push([a, b, cells + 1]);
    }
  }
  return -1;
}

console.log(solution([[1, 1], [0, 1]]));
