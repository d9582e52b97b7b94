package dicelab.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Registry;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.Verdict;
import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import java.util.List;

/** What a program printed for each puzzle's first example, through to the report. An output is accepted if it is right. */
final class OutputTarget {
    private static final List<Input> INPUTS = Registry.PUZZLES.all().stream()
            .map(puzzle -> Registry.PUZZLES.load(
                    puzzle, puzzle.examples().get(0).text().getBytes(UTF_8)))
            .toList();

    private OutputTarget() {}

    static boolean accepts(byte[] printed) {
        try {
            String output = Decoder.text(printed.clone());
            boolean right = false;
            for (Input input : INPUTS) {
                ProgramRuns runs = ProgramRuns.of(List.of(ProgramRuns.pasted(new Attempt(input, output))));
                ProgramDiagnosis diagnosis = ProgramDiagnosis.of(Registry.PUZZLES.of(input), runs);
                Parser.word(diagnosis);
                right |= diagnosis.verdict() == Verdict.CORRECT;
            }
            return right;
        } catch (Refusal refusal) {
            Parser.word(refusal);
            return false;
        }
    }
}
