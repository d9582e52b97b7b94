def read():
    return list(map(int, input().split()))


TOP, BOTTOM, N, S, E, W = range(6)
# Row step, column step, the side ahead
# and the side behind, by command.
MOVES = {
    1: (0, 1, E, W),
    2: (0, -1, W, E),
    3: (-1, 0, N, S),
    4: (1, 0, S, N),
}

rows, cols, row, col, _ = read()
board = [read() for _ in range(rows)]
die = [0] * 6

for command in read():
    dr, dc, ahead, behind = MOVES[command]
    if not (0 <= row + dr < rows
            and 0 <= col + dc < cols):
        continue  # Blocked: no output.
    row += dr
    col += dc

    old = die.copy()
    die[ahead] = old[TOP]
    die[BOTTOM] = old[ahead]
    die[behind] = old[BOTTOM]
    die[TOP] = old[behind]

    if board[row][col] == 0:
        board[row][col] = die[BOTTOM]
    else:
        die[BOTTOM] = board[row][col]
        board[row][col] = 0
    print(die[TOP])
