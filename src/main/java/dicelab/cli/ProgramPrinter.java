package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.cli.program.Program;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.Explanation;
import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramFailure;
import dicelab.diagnosis.StateCheck;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Slip;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a diagnosis in a terminal. Whatever it says of an input stands with that very input. */
final class ProgramPrinter {
    /** An input of up to this many lines is printed whole. */
    private static final int INPUT_LINES = 40;

    /** Past this many failures, the outputs are left out. */
    private static final int SHOWN_IN_FULL = 3;

    private final Terminal terminal;
    private final ProgramDiagnosis diagnosis;
    private final Findings findings;
    private final StringBuilder text = new StringBuilder();
    private boolean mistakesTold;

    ProgramPrinter(Terminal terminal, ProgramDiagnosis diagnosis) {
        this.terminal = terminal;
        this.diagnosis = diagnosis;
        this.findings = diagnosis.findings();
    }

    /** For one output, whose input the user has in hand. */
    void printCheck() throws IOException {
        line("", diagnosis.headline());
        diagnosis.failures().forEach(this::explain);
        if (!mistakesTold) {
            tellMistakes(null);
        }
        diagnosis.states().ifPresent(this::tellStates);
        Terminal.print(terminal.out(), text.toString());
    }

    void printTrial(double timeoutSeconds) throws IOException {
        List<Execution> runs = diagnosis.runs().all();
        List<ProgramFailure> failures = diagnosis.failures();
        if (failures.isEmpty()) {
            long slowest =
                    runs.stream().mapToLong(run -> run.time().toMillis()).max().orElseThrow();
            terminal.say(Message.of("cli.test.correct", runs.size(), slowest / 1000.0));
            return;
        }
        for (int i = 0; i < failures.size(); i++) {
            ProgramFailure failure = failures.get(i);
            if (i > 0) {
                line("\n", Message.of("cli.test.another", i + 1, failures.size()));
            }
            line("", Message.of("cli.test." + failure.kind().id(), failure.title()));
            if (i == 0 && headlineSaysMore(failure)) {
                line("", diagnosis.headline());
            }
            explain(failure);
            ending(failure.run(), timeoutSeconds).ifPresent(ending -> line("", ending));
            showInput(failure.run());
            if (i < SHOWN_IN_FULL) {
                showOutputs(failure);
            }
        }
        diagnosis.states().ifPresent(this::tellStates);
        if (!diagnosis.getsRight().isEmpty()) {
            line("\n", Message.of("cli.test.gets-right"));
            diagnosis.getsRight().forEach(right -> line("  - ", right));
        }
        if (ignoresInput(runs) && !isExplainedVerdict(runs)) {
            line("\n", Message.of("cli.test.ignores-input", runs.size()));
        }
        Terminal.print(terminal.out(), text.toString());
    }

    /** A line is offered only where no mistake is even guessed at, and in the file's own language if that is known. */
    private void tellStates(StateCheck states) {
        DbgReader.Finding finding = states.finding();
        if (finding == null && !diagnosis.outputs().explanations().isEmpty()) {
            return;
        }
        String heading = finding == null ? "offer" : finding.slip() == null ? "read" : "wrong";
        line("\n", Message.of("diagnosis.states." + heading));
        line("  ", finding == null ? null : finding.sentence());
        line("  ", states.totals());
        List<ProgramFailure> failures = diagnosis.failures();
        boolean isTheOnlyInputShown =
                failures.stream().allMatch(each -> each.run().equals(states.run()));
        if (!isTheOnlyInputShown && (finding != null || states.totals() != null)) {
            showInput(states.run());
        }
        if (!states.snippets().isEmpty()) {
            line("  ", Message.of(diagnosis.outputs().puzzle().id() + ".dbg.where"));
            String file = diagnosis.runs().file().name();
            List<DbgReader.Snippet> own = states.snippets().stream()
                    .filter(each -> file.endsWith(each.extension()))
                    .toList();
            (own.isEmpty() ? states.snippets() : own)
                    .forEach(each -> text.append("    %-10s  %s".formatted(each.language(), each.code()))
                            .append('\n'));
            line("  ", Message.of("diagnosis.states.then.terminal"));
        }
    }

    /** It may name the cause, or only repeat the title. */
    private boolean headlineSaysMore(ProgramFailure first) {
        Language language = terminal.language();
        return !diagnosis.headline().in(language).contains(first.title().in(language));
    }

    /** What only the terminal knows: its own limits, and the exit status. */
    private static Optional<Message> ending(Execution run, double timeoutSeconds) {
        return Optional.ofNullable(
                switch (run.ending()) {
                    case FINISHED -> null;
                    case CRASHED -> Message.of("cli.test.status", Integer.toString(run.status()));
                    case TIMED_OUT -> Message.of("cli.test.stopped", timeoutSeconds);
                    case ENDLESS_OUTPUT -> Message.of("cli.test.endless-output", Program.MAX_OUTPUT_MIB);
                    case ENDLESS_ERRORS -> Message.of("cli.test.endless-errors", Program.MAX_ERRORS_MIB);
                });
    }

    private void explain(ProgramFailure failure) {
        line("", failure.condition());
        if (failure.line() != null && !failure.lineText().isEmpty()) {
            text.append("  ")
                    .append(failure.line())
                    .append(" | ")
                    .append(Excerpt.ofLine(failure.lineText()))
                    .append('\n');
        }
        if (!failure.message().isEmpty()) {
            text.append("  ").append(Excerpt.ofLine(failure.message())).append('\n');
        }
        line("", failure.advice());
        if (failure.comparison() == null) {
            return;
        }
        diagnosis.fault(failure).ifPresent(fault -> {
            line("", fault.sentence());
            quote(fault.quote());
        });
        Optional<Findings.Parting> parting = diagnosis.parting(failure);
        parting.ifPresent(where -> line("", where.sentence()));
        if (parting.isPresent() && !mistakesTold) {
            tellMistakes(failure);
        } else {
            failure.mistakes().forEach(mistake -> line("  - ", name(mistake)));
        }
    }

    /** Once, under the first failure that has a wrong line. */
    private void tellMistakes(@Nullable ProgramFailure failure) {
        mistakesTold = true;
        findings.conclusion().ifPresent(conclusion -> line("\n", conclusion));
        diagnosis.outputs().unseen().forEach(mistake -> line("  - ", name(mistake)));
        List<Explanation> explanations = diagnosis.outputs().explanations();
        for (int i = 0; i < explanations.size(); i++) {
            if (explanations.size() > 1) {
                line("\n", Message.of("diagnosis.says.explanation", i + 1));
            }
            tell(explanations.get(i), i < Findings.TOLD_IN_FULL ? failure : null);
        }
        if (explanations.isEmpty() && failure != null && !failure.mistakes().isEmpty()) {
            line("\n", Message.of("cli.test.partly"));
            failure.mistakes().forEach(mistake -> tell(mistake, true));
        }
        findings.caveats().forEach(caveat -> line("\n", caveat));
    }

    /** With no failure to follow it on, it is only named. */
    private void tell(Explanation explanation, @Nullable ProgramFailure failure) {
        explanation.mistakes().forEach(mistake -> tell(mistake, failure != null));
        explanation.model().openForm().ifPresent(form -> line("    ", form.sentence()));
        if (failure != null
                && failure.comparison() != null
                && failure.comparison().parts()) {
            Slip slip = explanation.model().slip(failure.run().input());
            line("  ", Message.of("cli.check.slip", slip.exhibit().sentence()));
            line("  ", findings.delay(slip).orElse(null));
        }
    }

    private void tell(Mistake mistake, boolean inFull) {
        line("  - ", name(mistake));
        line("    ", inFull ? notes(mistake).look() : null);
    }

    private Message name(Mistake mistake) {
        return Message.of("cli.check.mistake", notes(mistake).title(), mistake.id());
    }

    private MistakeNotes notes(Mistake mistake) {
        return new MistakeNotes(diagnosis.outputs().puzzle(), mistake);
    }

    /** A program that reads its input can still reject every one, and a known mistake then says more. */
    private boolean isExplainedVerdict(List<Execution> runs) {
        return runs.get(0).input().asksForVerdicts()
                && !diagnosis.outputs().explanations().isEmpty();
    }

    private static boolean ignoresInput(List<Execution> runs) {
        return runs.size() > 1
                && runs.stream().allMatch(run -> run.ending() == Ending.FINISHED)
                && runs.stream().map(Execution::output).distinct().count() == 1;
    }

    /** An input is printed whole, to be copied, or else saved to a file. */
    private void showInput(Execution run) {
        String input = run.input().inputText();
        if (input.lines().count() <= INPUT_LINES) {
            block("input", input);
            return;
        }
        block("input", Excerpt.of(input));
        try {
            Path file = Files.writeString(Files.createTempFile("dicelab-", ".in"), input);
            line("", Message.of("cli.test.saved", file.toString()));
        } catch (IOException e) {
            line("", Message.of("cli.test.not-saved"));
        }
    }

    private void showOutputs(ProgramFailure failure) {
        Execution run = failure.run();
        block("expected", Excerpt.of(new String(run.input().outputBytes(), UTF_8)));
        if (run.ending() == Ending.FINISHED || !run.output().isBlank()) {
            block("printed", Excerpt.of(run.output()));
        }
        if (!run.errors().isBlank()) {
            block("errors", Excerpt.of(run.errors()));
        }
    }

    private void block(String title, String lines) {
        line("\n", Message.of("cli.test." + title));
        text.append(lines);
        line("", lines.isEmpty() ? Message.of("cli.test.nothing") : null);
    }

    private void quote(String words) {
        if (!words.isEmpty()) {
            text.append("  | ").append(Excerpt.ofLine(words)).append('\n');
        }
    }

    private void line(String before, @Nullable Message message) {
        if (message != null) {
            text.append(before).append(message.in(terminal.language())).append('\n');
        }
    }
}
