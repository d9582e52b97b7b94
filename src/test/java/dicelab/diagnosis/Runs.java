package dicelab.diagnosis;

import dicelab.Inputs;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Runs of programs in this process. A program crashes by throwing, with its trace as the message. */
final class Runs {
    private static final Duration QUICK = Duration.ofMillis(20);

    private Runs() {}

    static Execution of(Input input, Function<Input, String> program) {
        try {
            return new Execution(input, Ending.FINISHED, 0, program.apply(input), "", QUICK);
        } catch (RuntimeException e) {
            return new Execution(input, Ending.CRASHED, 1, "", String.valueOf(e.getMessage()), QUICK);
        }
    }

    static ProgramDiagnosis throughKit(Puzzle puzzle, Function<Input, String> program) {
        List<Execution> runs =
                KitInputs.of(puzzle).stream().map(input -> of(input, program)).toList();
        return ProgramDiagnosis.of(puzzle, ProgramRuns.of(runs));
    }

    static ProgramDiagnosis throughTrial(Puzzle puzzle, Function<Input, String> program) throws Exception {
        return ProgramDiagnosis.of(
                puzzle, Trial.record(puzzle, 1, Duration.ofSeconds(5), (input, limit, stage) -> of(input, program)));
    }

    static ProgramDiagnosis ofPaste(Puzzle puzzle, String input, String paste) {
        Execution run = ProgramRuns.pasted(new Attempt(Inputs.read(puzzle, input), paste));
        return ProgramDiagnosis.of(puzzle, ProgramRuns.of(List.of(run)));
    }

    static Function<Input, String> buggy(Puzzle puzzle, String bug) {
        return input -> puzzle == Inputs.ROLLING
                ? BuggyRolling.run(bug, Inputs.text(input))
                : BuggyStacking.run(bug, Inputs.text(input));
    }

    static String trace(int line, String error) {
        return "Traceback (most recent call last):\n  File \"a.py\", line " + line + ", in <module>\n" + error + "\n";
    }
}
