package dicelab.cli;

import dicelab.diagnosis.Comparison;
import dicelab.diagnosis.Diagnosis;
import dicelab.diagnosis.Explanation;
import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Mistake;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.util.List;

/** Tells a diagnosis in a terminal. */
final class DiagnosisPrinter {
    private final Diagnosis diagnosis;
    private final Findings findings;
    private final Language language;
    private final StringBuilder text = new StringBuilder();

    private DiagnosisPrinter(Diagnosis diagnosis, Language language) {
        this.diagnosis = diagnosis;
        this.findings = new Findings(diagnosis);
        this.language = language;
    }

    static void print(Diagnosis diagnosis, Terminal terminal) throws IOException {
        Terminal.print(terminal.out(), new DiagnosisPrinter(diagnosis, terminal.language()).tell());
    }

    private String tell() {
        line("", findings.headline());
        diagnosis.firstWrong().ifPresent(this::compare);
        findings.conclusion().ifPresent(conclusion -> line("\n", conclusion));
        for (Mistake mistake : diagnosis.unseen()) {
            line("  - ", name(mistake));
        }
        List<Explanation> explanations = diagnosis.explanations();
        for (int i = 0; i < explanations.size(); i++) {
            if (explanations.size() > 1) {
                line("\n", Message.of("diagnosis.says.explanation", i + 1));
            }
            explain(explanations.get(i), i < Findings.TOLD_IN_FULL);
        }
        findings.caveats().forEach(caveat -> line("\n", caveat));
        return text.toString();
    }

    private void compare(Comparison comparison) {
        findings.fault(comparison).ifPresent(fault -> {
            line("", fault.sentence());
            if (!fault.quote().isEmpty()) {
                text.append("  | ").append(fault.quote()).append('\n');
            }
        });
        findings.parting(comparison).ifPresent(parting -> line("", parting.sentence()));
    }

    private void explain(Explanation explanation, boolean inFull) {
        for (Mistake mistake : explanation.mistakes()) {
            line("  - ", name(mistake));
            if (inFull) {
                line("    ", new MistakeNotes(diagnosis.puzzle(), mistake).look());
            }
        }
        explanation.model().openForm().ifPresent(form -> line("    ", form.sentence()));
        if (inFull) {
            line(
                    "  ",
                    Message.of(
                            "cli.check.slip",
                            findings.slip(explanation).exhibit().sentence()));
        }
    }

    private Message name(Mistake mistake) {
        return Message.of("cli.check.mistake", new MistakeNotes(diagnosis.puzzle(), mistake).title(), mistake.id());
    }

    private void line(String before, Message message) {
        text.append(before).append(message.in(language)).append('\n');
    }
}
