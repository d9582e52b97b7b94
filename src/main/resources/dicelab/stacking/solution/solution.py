# Faces A B C D E F: A-F, B-D, C-E.
OPPOSITE = [5, 3, 4, 1, 2, 0]


def side_total(dice, bottom):
    total = 0
    for die in dice:
        face = die.index(bottom)
        top = die[OPPOSITE[face]]
        sides = set(die) - {bottom, top}
        total += max(sides)
        bottom = top
    return total


n = int(input())
dice = [
    list(map(int, input().split()))
    for _ in range(n)
]
# The first bottom fixes all the rest.
print(max(
    side_total(dice, bottom)
    for bottom in dice[0]
))
