const lines = [];
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.on("line", (line) => lines.push(line)).on("close", () => {
  const [rows, cols] = lines[0].split(" ").map(Number);
  const grid = lines.slice(1).map((line) => [...line]);
  const queue = [[0, 0, 1]];
  for (const [row, col, cells] of queue) {
    if (row === rows - 1 && col === cols - 1) {
      console.log(cells);
      process.exit();
    }
    for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      if (r < 0 || r >= rows || grid[r][c] !== "1") continue;
      grid[r][c] = "0";
      queue.push([r, c, cells + 1]);
    }
  }
});
