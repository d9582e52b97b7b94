from validate import read, require

rows, columns, start_row, start_column, commands = read(5, 0, 1000)
require(1 <= rows <= 20 and 1 <= columns <= 20, "N and M must be from 1 to 20")
require(start_row < rows and start_column < columns, "the start must be on the board")
require(commands >= 1, "K must be from 1 to 1000")
for row in range(rows):
    cells = read(columns, 0, 9)
    require(row != start_row or cells[start_column] == 0, "the start cell must be 0")
read(commands, 1, 4)
