"use strict";
const solution = function (maps) {
  var known = new Set(["1,1"]), ring = [[1, 1]];
  for (var cells = 1; ring.length > 0; cells++) {
    var outer = [];
    for (var [r, c] of ring) {
      if (r === maps.length && c === maps[0].length) return cells;
      for (var [a, b] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
        if (maps[a - 1] && maps[a - 1][b - 1] && !known.has(`${a},${b}`)) {
          known.add(`${a},${b}`);
          outer.push([a, b]);
        }
    }
    ring = outer;
  }
  return -1;
};
