import sys  #: if=dfs-recursive
from collections import deque  #: if=bfs,zero-one-bfs
from heapq import heappop, heappush  #: if=dijkstra,astar
from itertools import count  #: if=dijkstra,astar
from math import isqrt  #: if=astar if=euclidean
#: unless=dfs
# '#' is a wall. A digit is what it costs to enter a cell, and '.' costs 1.
MAZE = [
    $MAZE
]
n, m = len(MAZE), len(MAZE[0])
er, ec = $EXIT_ROW, $EXIT_COL  # the exit
MOVES = [$PAIRS]  # $ORDER
INF = float("inf")  #: unless=dfs,dfs-recursive
paid = [[0] * m for _ in range(n)]  # the cost of the route to each cell  #: if=paid
order = []  # the cells in the order visited


def is_exit(r, c):
    return (r, c) == (er, ec)


def cost(r, c):  #: if=paid,dijkstra,zero-one-bfs,astar
    return 1 if MAZE[r][c] == "." else int(MAZE[r][c])  #: if=paid,dijkstra,zero-one-bfs,astar
#: if=paid,dijkstra,zero-one-bfs,astar
#: if=paid,dijkstra,zero-one-bfs,astar
def neighbours(r, c):
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and MAZE[nr][nc] != "#":
            yield nr, nc


$SEARCH


answer = bfs($START)  #: if=bfs
answer = dfs($START)  #: if=dfs
answer = dfs($START, 0)  #: if=dfs-recursive
answer = dijkstra($START)  #: if=dijkstra
answer = zero_one_bfs($START)  #: if=zero-one-bfs
answer = astar($START)  #: if=astar
if answer != -1:  #: if=rooms
    answer = (answer + 1) // 2  # from room to room is two moves  #: if=rooms
print(answer)
