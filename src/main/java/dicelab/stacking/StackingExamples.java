package dicelab.stacking;

import dicelab.puzzle.Example;
import java.util.List;

/** The towers offered on the puzzle's page. */
final class StackingExamples {
    static final List<Example> ALL = List.of(
            new Example("one-best-start", """
                    4
                    5 2 4 3 1 6
                    3 5 1 4 2 6
                    6 4 3 2 5 1
                    2 3 4 6 5 1
                    """, 4),
            new Example("six-is-hidden", """
                    5
                    5 4 2 3 1 6
                    5 6 3 2 1 4
                    1 3 5 4 2 6
                    5 4 2 6 3 1
                    6 4 1 2 5 3
                    """, 5),
            new Example("only-four", """
                    9
                    4 2 6 3 5 1
                    2 1 6 5 4 3
                    2 1 3 5 4 6
                    3 6 5 2 1 4
                    3 4 5 2 1 6
                    5 2 4 1 3 6
                    5 4 1 2 3 6
                    6 5 2 1 3 4
                    2 5 1 6 3 4
                    """, 9));

    private StackingExamples() {}
}
