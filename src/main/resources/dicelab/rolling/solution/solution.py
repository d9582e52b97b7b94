import sys

TOP, BOTTOM, N, S, E, W = range(6)
# {tables}
DR = [0, 0, -1, 1]
DC = [1, -1, 0, 0]
AHEAD = [E, W, N, S]
BEHIND = [W, E, S, N]

# {read}
numbers = map(int, sys.stdin.read().split())
n, m, row, col, k = (
    next(numbers) for _ in range(5))
board = [[next(numbers) for _ in range(m)]
         for _ in range(n)]

die = [0] * 6  # @start
for _ in range(k):  # @command
    d = next(numbers) - 1  # @command
    r, c = row + DR[d], col + DC[d]  # @command
    if not (0 <= r < n and 0 <= c < m):  # @command
        continue  # {blocked} @blocked
    row, col = r, c  # @roll
    old = die.copy()  # {roll} @roll
    die[AHEAD[d]] = old[TOP]  # @roll
    die[BOTTOM] = old[AHEAD[d]]  # @roll
    die[BEHIND[d]] = old[BOTTOM]  # @roll
    die[TOP] = old[BEHIND[d]]  # @roll
    if board[row][col] == 0:  # @roll
        board[row][col] = die[BOTTOM]  # @copy
    else:
        die[BOTTOM] = board[row][col]  # @take
        board[row][col] = 0  # @take
    print(die[TOP])  # @roll
