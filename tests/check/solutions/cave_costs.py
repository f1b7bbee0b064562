from heapq import heappop, heappush

count = 0
heap = []
while n := int(input()):
    count += 1
    cave = [list(map(int, input().split())) for _ in range(n)]
    least = {(0, 0): cave[0][0]}
    heap.clear()
    heappush(heap, (least[0, 0], 0, 0))
    while True:
        cost, row, col = heappop(heap)
        if row == col == n - 1:
            break
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < n and cost + cave[r][c] < least.get((r, c), 10**9):
                least[r, c] = cost + cave[r][c]
                heappush(heap, (least[r, c], r, c))
    print(f"Problem {count}: {cost}")
