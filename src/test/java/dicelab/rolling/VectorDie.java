package dicelab.rolling;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rolling puzzle worked out with no table of faces. Each value hangs on the vector that points out of its face
 * (x east, y north, z up), and a roll turns the vectors a quarter about the edge that the die tips over.
 */
final class VectorDie {
    private static final Vector UP = new Vector(0, 0, 1);
    private static final Vector DOWN = new Vector(0, 0, -1);
    private static final List<Vector> BY_COMMAND =
            List.of(new Vector(1, 0, 0), new Vector(-1, 0, 0), new Vector(0, 1, 0), new Vector(0, -1, 0));

    final int[][] cells;
    final int[] commands;
    int row;
    int column;
    private Map<Vector, Integer> values = new HashMap<>();

    VectorDie(String input) {
        int[][] lines = input.lines()
                .map(line -> Arrays.stream(line.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
        row = lines[0][2];
        column = lines[0][3];
        cells = Arrays.copyOfRange(lines, 1, lines.length - 1);
        commands = lines[lines.length - 1];
    }

    /** Returns whether the die moved. */
    boolean obey(int command) {
        Vector way = BY_COMMAND.get(command - 1);
        int toRow = row - way.y;
        int toColumn = column + way.x;
        if (toRow < 0 || toRow >= cells.length || toColumn < 0 || toColumn >= cells[0].length) {
            return false;
        }
        row = toRow;
        column = toColumn;
        Map<Vector, Integer> turned = new HashMap<>();
        values.forEach((face, value) -> turned.put(face.turnedAbout(UP.cross(way)), value));
        values = turned;
        if (cells[row][column] == 0) {
            cells[row][column] = values.getOrDefault(DOWN, 0);
        } else {
            values.put(DOWN, cells[row][column]);
            cells[row][column] = 0;
        }
        return true;
    }

    /** Top, bottom, north, south, east and west. */
    List<Integer> faces() {
        return List.of(UP, DOWN, BY_COMMAND.get(2), BY_COMMAND.get(3), BY_COMMAND.get(0), BY_COMMAND.get(1)).stream()
                .map(face -> values.getOrDefault(face, 0))
                .toList();
    }

    private record Vector(int x, int y, int z) {
        Vector cross(Vector other) {
            return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
        }

        /** Rodrigues' formula for a right angle. */
        Vector turnedAbout(Vector axis) {
            Vector across = axis.cross(this);
            int along = axis.x * x + axis.y * y + axis.z * z;
            return new Vector(across.x + along * axis.x, across.y + along * axis.y, across.z + along * axis.z);
        }
    }
}
