function solution(maps) {
  const find = (letter) => {
    const r = maps.findIndex((row) => row.includes(letter));
    return [r, maps[r].indexOf(letter)];
  };
  const leg = (first, last) => {
    const copy = maps.map((row) => [...row]);
    const todo = [[...find(first), 0]];
    copy[todo[0][0]][todo[0][1]] = "X";
    while (todo.length) {
      const [r, c, moves] = todo.shift();
      if (maps[r][c] === last) return moves;
      for (const [a, b] of [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]]) {
        if ((copy[a]?.[b] ?? "X") === "X") continue;
        copy[a][b] = "X";
        todo.push([a, b, moves + 1]);
      }
    }
    return -Infinity;
  };
  return Math.max(-1, leg("S", "L") + leg("L", "E"));
}
