import sys
from typing import List, Set, Tuple

# {faces}
BOTTOM, TOP, E, W, S, N = range(6)
# {tables}
DR = [0, 0, -1, 1]
DC = [1, -1, 0, 0]
AHEAD = [E, W, N, S]


def roll(die: List[int], d: int) -> List[int]:
    ahead, behind = AHEAD[d], AHEAD[d ^ 1]
    new = die.copy()
    new[ahead], new[BOTTOM] = die[TOP], die[ahead]
    new[behind], new[TOP] = die[BOTTOM], die[behind]
    return new


# {way}
def way(todo: Set[Tuple[int, int]],
        row: int, col: int) -> int:
    for d in range(4):
        if (row + DR[d], col + DC[d]) in todo:
            return d
    return -1


cells = list(map(int, sys.stdin.read().split()))
todo = {divmod(i, 6) for i in range(36) if cells[i]}
number = [0] * 6  # {number}

path: List[int] = []  # @start
more = True  # @start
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
    more = bool(todo and (path or ahead))  # @move
print(0 if 0 in number else number[1])  # @print
