from validate import read, require

numbers = [number for _ in range(6) for number in read(6, 0, 6) if number]
require(sorted(numbers) == [1, 2, 3, 4, 5, 6], "the grid must hold 1 to 6 once each")
