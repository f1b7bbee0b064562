class Line {
  items = {};
  front = 0;
  back = 0;
  put(item) { this.items[this.back++] = item; }
  get() {
    const item = this.items[this.front];
    delete this.items[this.front++];
    return item;
  }
}

function solution(maps) {
  const end = [maps.length - 1, maps[0].length - 1];
  const left = { [end.join("-")]: 1 };
  const line = new Line();
  line.put(end);
  do {
    const [r, c] = line.get();
    for (const there of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
      if (maps[there[0]]?.[there[1]] && !left[there.join("-")]) {
        left[there.join("-")] = left[`${r}-${c}`] + 1;
        line.put(there);
      }
    }
  } while (line.front < line.back);
  return left["0-0"] ?? -1;
}
