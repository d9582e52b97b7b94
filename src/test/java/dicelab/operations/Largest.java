package dicelab.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;

/** Inputs at the limits of what is accepted. */
enum Largest {
    TOWER(Inputs.STACKING, Inputs.randomTower(1, Input.MAX_STEPS)),
    ROUTE(Inputs.ROLLING, Inputs.randomRoute(1, 1000, 1000, Input.MAX_STEPS, 99));

    final String text;
    private final Puzzle puzzle;

    Largest(Puzzle puzzle, String text) {
        this.puzzle = puzzle;
        this.text = text;
    }

    String output() {
        return Inputs.output(Registry.PUZZLES.load(puzzle, text.getBytes(UTF_8)));
    }

    /** Another input of the same size for each number: the last few dice or commands spell it in binary. */
    String variant(int number) {
        String[] digits = this == TOWER ? new String[] {"1 2 3 4 5 6\n", "6 5 4 3 2 1\n"} : new String[] {"1 ", "2 "};
        StringBuilder end = new StringBuilder();
        for (int bit = 0; bit < 8; bit++) {
            end.append(digits[number >> bit & 1]);
        }
        return text.substring(0, text.length() - end.length()) + end.toString().strip() + "\n";
    }
}
