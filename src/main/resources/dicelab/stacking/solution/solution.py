# {opposite}
OPPOSITE = [5, 3, 4, 1, 2, 0]

n = int(input())
dice = [list(map(int, input().split()))
        for _ in range(n)]

# {starts}
best = 0
for start in range(6):  # @start
    top, total = dice[0][start], 0  # @start
    for die in dice:  # @die
        bottom = top  # {match} @die
        face = die.index(bottom)  # @die
        top = die[OPPOSITE[face]]  # @die
        side = 6  # {side} @die
        while side in (bottom, top):  # @die
            side -= 1  # @lower
        total += side  # @die
    best = max(best, total)  # @last
print(best)
