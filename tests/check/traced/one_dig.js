const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const cells = [0, 1].map(() => rows.map(() => Array(m).fill(0)));
const todo = [[0, 0, 0]];
let [head, answer] = [0, -1];
cells[0][0][0] = 1;
search: while (head < todo.length) {
  const [dug, r, c] = todo[head++];
  if (r === n - 1 && c === m - 1) {
    answer = cells[dug][r][c];
    break search;
  }
  for (const [a, b] of [[r + 1, c], [r, c - 1], [r, c + 1], [r - 1, c]]) {
    const after = dug + Number(rows[a]?.[b]);
    if (after < 2 && !cells[after][a][b]) {
      cells[after][a][b] = cells[dug][r][c] + 1;
      todo.push([after, a, b]);
    }
  }
}
console.log(answer);
