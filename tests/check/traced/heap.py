import heapq

number = 0
while True:
    n = int(input())
    if n == 0:
        break
    number += 1
    toll = [list(map(int, input().split())) for _ in range(n)]
    paid = [[10**9] * n for _ in range(n)]
    paid[0][0] = toll[0][0]
    heap = [(toll[0][0], 0, 0)]
    while heap:
        total, r, c = heapq.heappop(heap)
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < n and total + toll[a][b] < paid[a][b]:
                paid[a][b] = total + toll[a][b]
                heapq.heappush(heap, (paid[a][b], a, b))
    print(f"Problem {number}: {paid[-1][-1]}")
