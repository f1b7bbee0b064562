import sys
sys.setrecursionlimit(10000)

STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}

def solution(n, m, x, y, r, c, k):
    def walk(row, col, left):
        if abs(row - r) + abs(col - c) > left:
            return None
        if left == 0:
            return "" if (row, col) == (r, c) else None
        for letter in "dlru":
            down, across = STEPS[letter]
            if 1 <= row + down <= n and 1 <= col + across <= m:
                rest = walk(row + down, col + across, left - 1)
                if rest is not None:
                    return letter + rest

    if (k + x + y + r + c) % 2 == 1:
        return "impossible"
    return walk(x, y, k) or "impossible"
