from validate import read, require

(dice,) = read(1, 1, 10000)
for _ in range(dice):
    require(len(set(read(6, 1, 6))) == 6, "a die must show 1 to 6 once each")
