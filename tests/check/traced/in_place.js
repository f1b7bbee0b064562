const ways = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }]

export default (board) => {
  const pending = [{ x: 0, y: 0 }]
  for (let head = 0; head < pending.length; head++) {
    const { x, y } = pending[head]
    ways.forEach((way) => {
      if (board[y + way.y]?.[x + way.x] !== 1) return
      board[y + way.y][x + way.x] = board[y][x] + 1
      pending.push({ x: x + way.x, y: y + way.y })
    })
  }
  const last = board.at(-1).at(-1)
  return last > 1 ? last : -1
}
