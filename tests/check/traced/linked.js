class Link {
  constructor(value) {
    this.value = value;
    this.next = null;
  }
}

class Chain {
  constructor() {
    this.first = this.last = null;
  }
  add(value) {
    const link = new Link(value);
    if (this.first) this.last.next = link;
    else this.first = link;
    this.last = link;
  }
  take() {
    const { value, next } = this.first;
    this.first = next;
    return value;
  }
}

function solution(maps) {
  const been = maps.map(() => []);
  const chain = new Chain();
  chain.add([0, 0, 1]);
  been[0][0] = 1;
  while (chain.first) {
    const [x, y, depth] = chain.take();
    if (y === maps.length - 1 && x === maps[0].length - 1) return depth;
    for (const [a, b] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (maps[b] && maps[b][a] && !been[b][a]) {
        been[b][a] = 1;
        chain.add([a, b, depth + 1]);
      }
    }
  }
  return -1;
}
