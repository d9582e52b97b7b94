n = int(input())
faces = list(map(int, input().split()))

# {pairs}
a, b, c, d, e, f = faces  # @start
least = [min(a, f), min(b, e), min(c, d)]  # @start
least.sort()  # @start
# {dice}
dice = [(n - 2) * (5 * n - 6), 8 * n - 12, 4]  # @start

shown = total = 0  # @start
if n == 1:  # @start
    # {single}
    total = sum(faces) - max(faces)  # @single
else:
    for k in range(3):  # @term
        shown += least[k]  # @term
        total += dice[k] * shown  # @term
print(total)  # @last
