package dicelab.rolling;

import dicelab.puzzle.Example;
import java.util.List;

/** The routes offered on the puzzle's page. */
final class RollingExamples {
    static final List<Example> ALL = List.of(
            new Example("picks-up", """
                    3 4 0 0 9
                    0 3 5 2
                    6 1 7 4
                    8 2 9 6
                    1 1 4 4 1 3 3 2 2
                    """, 4), new Example("blocked", """
                    2 3 0 0 8
                    0 4 7
                    5 2 9
                    1 1 1 4 4 2 2 3
                    """, 3), new Example("copied-back", """
                    2 4 0 0 8
                    0 7 3 0
                    2 0 5 8
                    1 1 2 4 1 1 3 2
                    """, 3));

    private RollingExamples() {}
}
