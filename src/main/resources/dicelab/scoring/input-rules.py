from validate import read, require

rows, columns, moves = read(3, 1, 1000)
require(2 <= rows <= 20 and 2 <= columns <= 20, "N and M must be from 2 to 20")
for row in range(rows):
    read(columns, 1, 9)
