import sys
from typing import List, Tuple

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
def way(todo: List[Tuple[int, int]],
        row: int, col: int) -> int:
    for d in range(4):
        if (row + DR[d], col + DC[d]) in todo:
            return d
    return -1


cells = sys.stdin.read().split()
grids = [[divmod(i, 6) for i in range(36)
          if cells[36 * g + i] == "1"]
         for g in range(3)]

todo: List[Tuple[int, int]] = []  # @start
path: List[int] = []  # @start
while grids or todo:  # @move
    if not todo:  # {put} @move
        todo = grids.pop(0)  # @put
        row, col = todo[0]  # @put
        die = [0, 1, 2, 3, 4, 5]  # @put
        path, used = [], set()  # @put
    else:
        d = way(todo, row, col)  # @roll
        if d >= 0:  # @roll
            path.append(d)  # @onward
        else:
            d = path.pop() ^ 1  # {back} @back
        row, col = row + DR[d], col + DC[d]  # @roll
        die = roll(die, d)  # @roll
    used.add(die[BOTTOM])  # @move
    todo = [s for s in todo if s != (row, col)]  # @move
    if not todo:  # @move
        print("yes" if len(used) == 6 else "no")  # @print
