import sys

# {faces}
BOTTOM, TOP, E, W, S, N = range(6)
# {tables}
DR = [0, 0, -1, 1]
DC = [1, -1, 0, 0]
AHEAD = [E, W, N, S]


def roll(die, d):
    ahead, behind = AHEAD[d], AHEAD[d ^ 1]
    new = die.copy()
    new[ahead], new[BOTTOM] = die[TOP], die[ahead]
    new[behind], new[TOP] = die[BOTTOM], die[behind]
    return new


def way(todo, row, col):  # {way}
    for d in range(4):
        if (row + DR[d], col + DC[d]) in todo:
            return d
    return -1


cells = list(map(int, sys.stdin.read().split()))
todo = {divmod(i, 6) for i in range(36) if cells[i]}
number = [0] * 6  # {number}

path, more = [], True  # @start
while more:  # @move
    if len(todo) == 6:  # {put} @move
        row, col = divmod(cells.index(1), 6)  # @put
        die = [0, 1, 2, 3, 4, 5]  # @put
    else:
        d = way(todo, row, col)  # @roll
        if d >= 0:  # @roll
            path.append(d)  # @onward
        else:
            d = path.pop() ^ 1  # {back} @back
        row, col = row + DR[d], col + DC[d]  # @roll
        die = roll(die, d)  # @roll
    number[die[BOTTOM]] = cells[6 * row + col]  # @move
    todo.discard((row, col))  # @move
    ahead = way(todo, row, col) >= 0  # @move
    more = todo and (path or ahead)  # @move
print(0 if 0 in number else number[1])  # @print
