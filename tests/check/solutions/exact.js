function solution(n, m, x, y, r, c, k) {
  const far = (row, col) => Math.abs(row - r) + Math.abs(col - c);
  if (far(x, y) > k || (k - far(x, y)) % 2 == 1) return "impossible";
  let walk = "";
  while (k-- > 0) {
    const ways = [["d", x + 1, y], ["l", x, y - 1], ["r", x, y + 1], ["u", x - 1, y]];
    const way = ways.find(([, row, col]) => row >= 1 && row <= n && col >= 1 && col <= m && far(row, col) <= k);
    [walk, x, y] = [walk + way[0], way[1], way[2]];
  }
  return walk;
}
