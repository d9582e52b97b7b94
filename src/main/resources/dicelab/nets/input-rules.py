from validate import read, require

for _ in range(3):
    grid = [read(6, 0, 1) for _ in range(6)]
    squares = {(r, c) for r in range(6) for c in range(6) if grid[r][c]}
    require(len(squares) == 6, "a grid must have six squares")
    joined = {min(squares)}
    for _ in range(5):
        joined |= {(r, c) for r, c in squares if any(abs(r - y) + abs(c - x) == 1 for y, x in joined)}
    require(joined == squares, "the squares must be joined by edges")
