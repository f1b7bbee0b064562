function solution(maps) {
  const m = maps[0].length, floor = maps.flat();
  const cells = new Int32Array(floor.length);
  const todo = [0];
  cells[0] = 1;
  while (todo.length) {
    const at = todo.shift();
    for (const way of "dlru") {
      let next = -1;
      switch (way) {
        case "d": next = at + m; break;
        case "u": next = at - m; break;
        case "l":
          if (at % m > 0) next = at - 1;
          break;
        default:
          if (at % m < m - 1) next = at + 1;
      }
      if (floor[next] && !cells[next]) {
        cells[next] = cells[at] + 1;
        todo.push(next);
      }
    }
  }
  return cells[floor.length - 1] || -1;
}
