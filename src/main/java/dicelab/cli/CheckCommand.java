package dicelab.cli;

import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.Verdict;
import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares one output with the right one, and diagnoses it. */
@Command(name = "check")
final class CheckCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PUZZLE")
    String puzzleId = "";

    @Parameters(index = "1", paramLabel = "INPUT_FILE")
    String inputFile = "";

    @Parameters(index = "2", paramLabel = "OUTPUT_FILE")
    String outputFile = "";

    @Option(names = "--json")
    boolean json;

    @Override
    public int run(Terminal terminal) throws IOException, Refusal, Failure {
        Puzzle puzzle = terminal.puzzle(puzzleId);
        if (inputFile.equals("-") && outputFile.equals("-")) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.check.one-standard-input"));
        }
        Input input = SolveCommand.read(terminal, puzzle, inputFile).input();
        Execution run = ProgramRuns.pasted(new Attempt(input, readOutput(terminal)));
        ProgramDiagnosis diagnosis = ProgramDiagnosis.of(puzzle, ProgramRuns.of(List.of(run)));
        if (json) {
            Terminal.print(terminal.out(), diagnosis.report().json() + "\n");
        } else {
            new ProgramPrinter(terminal, diagnosis).printCheck();
            if (puzzle.offers(Feature.GENERATOR)) {
                terminal.say(Message.of(
                        puzzle.offers(Feature.MISTAKES) ? "cli.check.more" : "cli.check.more.no-checkup", puzzle.id()));
            }
        }
        return diagnosis.verdict() == Verdict.CORRECT ? Exit.OK : Exit.WRONG;
    }

    /** A refusal by itself would seem to be about the input. */
    private String readOutput(Terminal terminal) throws IOException, Failure {
        try {
            return Decoder.text(terminal.read(outputFile));
        } catch (Refusal refusal) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.check.unreadable", outputFile, refusal.problem()));
        }
    }
}
