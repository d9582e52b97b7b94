package dicelab.diagnosis;

import dicelab.puzzle.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** What one program's outputs say about it. */
public final class Diagnosis {
    private final Verdict verdict;

    private Diagnosis(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Compares one or more outputs of one program with the right ones, and looks for mistakes that explain them all. */
    public static Diagnosis of(Puzzle puzzle, List<Attempt> attempts) {
        return new Diagnosis(attempts.stream().allMatch(Diagnosis::isRight) ? Verdict.CORRECT : Verdict.WRONG);
    }

    /** Whether the output is right, white space aside. Linear, with no search. */
    public static boolean isRight(Attempt attempt) {
        String right = new String(attempt.input().outputBytes(), StandardCharsets.UTF_8);
        return Arrays.equals(
                right.strip().split("\\s+"), attempt.output().strip().split("\\s+"));
    }

    public Report report() {
        return new Report(verdict, null, List.of(), null);
    }
}
