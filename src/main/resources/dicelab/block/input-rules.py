from validate import read

read(1, 1, 1000000)
read(6, 1, 50)
