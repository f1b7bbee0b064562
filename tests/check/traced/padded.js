const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    lines.push(line);
  })
  .on("close", () => {
    const [n, m] = lines[0].split(" ").map(Number);
    const ground = Array.from({ length: n + 2 }, () => Array(m + 2).fill(0));
    for (let i = 1; i <= n; i++) for (let j = 1; j <= m; j++) ground[i][j] = Number(lines[i][j - 1]);
    const far = new Map([["1 1", 1]]);
    const q = [[1, 1]];
    while (q.length) {
      const [i, j] = q.shift();
      for (const [a, b] of [[i - 1, j], [i, j + 1], [i + 1, j], [i, j - 1]]) {
        if (ground[a][b] === 1 && !far.has(a + " " + b)) {
          far.set(a + " " + b, far.get(i + " " + j) + 1);
          q.push([a, b]);
        }
      }
    }
    console.log(far.get(n + " " + m));
    process.exit();
  });
