package dicelab;

import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Inputs for tests, written as short strings in which " / " ends a line. */
public final class Inputs {
    public static final Puzzle STACKING = Registry.PUZZLES.find("stacking").orElseThrow();
    public static final Puzzle ROLLING = Registry.PUZZLES.find("rolling").orElseThrow();

    /** Scores 29, from start D alone. */
    public static final String TOWER = lines("5 / 5 4 2 3 1 6 / 5 6 3 2 1 4 / 1 3 5 4 2 6 / 5 4 2 6 3 1 / 6 4 1 2 5 3");

    /** Prints 0 0 0 0 9 0 6 0; its fourth command is blocked. */
    public static final String ROUTE = lines("3 4 1 2 9 / 5 1 0 8 / 2 7 0 4 / 9 3 6 0 / 2 2 4 4 1 1 3 3 2");

    private Inputs() {}

    public static String lines(String scenario) {
        return scenario.replace(" / ", "\n").stripTrailing() + "\n";
    }

    public static Input read(Puzzle puzzle, String scenario) {
        return Registry.PUZZLES.load(puzzle, lines(scenario).getBytes(StandardCharsets.UTF_8));
    }

    public static String text(Input input) {
        return new String(input.inputBytes(), StandardCharsets.UTF_8);
    }

    public static String output(Input input) {
        return new String(input.outputBytes(), StandardCharsets.UTF_8);
    }

    /** A tower in canonical form, made without the product's generator. */
    public static String randomTower(long seed, int dice) {
        Random random = new Random(seed);
        List<String> faces = new ArrayList<>(List.of("1", "2", "3", "4", "5", "6"));
        StringBuilder text = new StringBuilder().append(dice).append('\n');
        for (int i = 0; i < dice; i++) {
            Collections.shuffle(faces, random);
            text.append(String.join(" ", faces)).append('\n');
        }
        return text.toString();
    }

    /** A route in canonical form, made without the product's generator. It starts mid-board, on a 0. */
    public static String randomRoute(long seed, int rows, int columns, int commands, int largestCell) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(rows + " " + columns + " " + rows / 2 + " " + columns / 2);
        text.append(' ').append(commands).append('\n');
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                boolean start = row == rows / 2 && column == columns / 2;
                text.append(start ? 0 : random.nextInt(largestCell + 1)).append(column + 1 < columns ? ' ' : '\n');
            }
        }
        for (int i = 1; i <= commands; i++) {
            text.append(1 + random.nextInt(4)).append(i < commands ? ' ' : '\n');
        }
        return text.toString();
    }
}
