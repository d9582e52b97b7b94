package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Execution.Ending;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list of inputs with what one program did on each: all that a diagnosis is made from, whether it came from the
 * terminal, a kit or a paste.
 *
 * @param rounds the runs that were handed in first, and then each answer to {@link ProgramDiagnosis#next()}
 */
@Internal
public record ProgramRuns(List<List<Execution>> rounds, StudentFile file) {

    /** One round, of a program whose file is not known. */
    public static ProgramRuns of(List<Execution> runs) {
        return new ProgramRuns(List.of(List.copyOf(runs)), StudentFile.UNKNOWN);
    }

    /** A pasted output, of whose run nothing else is known. */
    public static Execution pasted(Attempt attempt) {
        return new Execution(
                attempt.input(), Ending.FINISHED, Execution.UNKNOWN_STATUS, attempt.output(), "", Duration.ZERO);
    }

    public ProgramRuns withFile(StudentFile known) {
        return new ProgramRuns(rounds, known);
    }

    /** These runs and one more round. */
    public ProgramRuns then(List<Execution> round) {
        return new ProgramRuns(
                Stream.concat(rounds.stream(), Stream.of(List.copyOf(round))).toList(), file);
    }

    /** The runs of every round, in order. */
    public List<Execution> all() {
        return rounds.stream().flatMap(List::stream).toList();
    }
}
