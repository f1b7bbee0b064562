const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let number = 0;
for (let n = words.shift(); n > 0; n = words.shift()) {
  const toll = Array.from({ length: n }, () => words.splice(0, n));
  const paid = toll.map((row) => row.map(() => Infinity));
  const open = [{ total: toll[0][0], r: 0, c: 0 }];
  paid[0][0] = toll[0][0];
  while (open.length) {
    const { total, r, c } = open.sort((one, other) => other.total - one.total).pop();
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (toll[a]?.[b] !== undefined && total + toll[a][b] < paid[a][b]) {
        paid[a][b] = total + toll[a][b];
        open.push({ total: paid[a][b], r: a, c: b });
      }
    }
  }
  console.log(`Problem ${++number}: ${paid[n - 1][n - 1]}`);
}
