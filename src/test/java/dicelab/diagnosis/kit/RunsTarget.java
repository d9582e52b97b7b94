package dicelab.diagnosis.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Registry;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.fuzz.Parser;
import dicelab.input.Refusal;
import dicelab.puzzle.Puzzle;

/** For the fuzzer: a runs file as it is, and its lines given true checksums, which a fuzzer would seldom get past. */
public final class RunsTarget {

    private RunsTarget() {}

    public static boolean accepts(byte[] bytes) {
        byte[] checked = CheckedLines.write(new String(bytes, UTF_8).lines().toList());
        boolean accepted = false;
        for (Puzzle puzzle : Registry.PUZZLES.all()) {
            accepted |= accepts(puzzle, bytes) | accepts(puzzle, checked);
        }
        return accepted;
    }

    private static boolean accepts(Puzzle puzzle, byte[] bytes) {
        try {
            RunsFile file = RunsFile.read(puzzle, bytes.clone());
            Parser.word(ProgramDiagnosis.of(puzzle, file.runs()));
            return true;
        } catch (Refusal refusal) {
            Parser.word(refusal);
            return false;
        }
    }
}
