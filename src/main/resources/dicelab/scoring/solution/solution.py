import sys

TOP, BOTTOM, N, S, E, W = range(6)
# {tables}
DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]
AHEAD = [E, S, W, N]

numbers = map(int, sys.stdin.read().split())
n, m, k = (next(numbers) for _ in range(3))
board = [[next(numbers) for _ in range(m)]
         for _ in range(n)]


def inside(r: int, c: int) -> bool:
    return 0 <= r < n and 0 <= c < m


def fill(r0: int, c0: int) -> None:
    region = [(r0, c0)]
    size[r0][c0] = 1  # {mark}
    for r, c in region:  # {queue}
        for dr, dc in zip(DR, DC):
            r1, c1 = r + dr, c + dc
            if (inside(r1, c1)
                    and not size[r1][c1]
                    and board[r1][c1] == board[r][c]):
                size[r1][c1] = 1
                region.append((r1, c1))
    for r, c in region:
        size[r][c] = len(region)


# {once}
size = [[0] * m for _ in range(n)]
for r in range(n):
    for c in range(m):
        if not size[r][c]:
            fill(r, c)

die = [1, 6, 2, 5, 3, 4]  # @start
row = col = d = total = 0  # @start
for _ in range(k):  # @move
    if not inside(row + DR[d], col + DC[d]):  # @move
        d = (d + 2) % 4  # {bounce} @bounce
    row, col = row + DR[d], col + DC[d]  # @move
    a, b = AHEAD[d], AHEAD[(d + 2) % 4]  # @move
    old = die.copy()  # {roll} @move
    die[a], die[BOTTOM] = old[TOP], old[a]  # @move
    die[b], die[TOP] = old[BOTTOM], old[b]  # @move
    cell = board[row][col]  # @move
    total += cell * size[row][col]  # @move
    if die[BOTTOM] > cell:  # @move
        d = (d + 1) % 4  # @clockwise
    if die[BOTTOM] < cell:  # @move
        d = (d + 3) % 4  # @anticlockwise
print(total)  # @print
