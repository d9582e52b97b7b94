package dicelab.diagnosis;

import dicelab.diagnosis.output.FormFault;
import dicelab.diagnosis.output.ProgramAnswer;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A diagnosis in words, which a page and a terminal share. It claims no more than the outputs show. */
public record Findings(Diagnosis diagnosis) {
    /** Past this many explanations, the rest are only named. */
    public static final int TOLD_IN_FULL = 3;

    /**
     * A fault of form.
     *
     * @param quote a line of the output that shows it, or else empty
     */
    public record Fault(Message sentence, String quote) {}

    /**
     * Where an output parts from the right one.
     *
     * @param step null where no one step prints the line
     * @param lines the first line that differs, and its neighbours
     */
    public record Parting(Message sentence, @Nullable Integer step, List<Comparison.Line> lines) {}

    public Message headline() {
        if (diagnosis.firstWrong().isEmpty()) {
            return message("right", diagnosis.comparisons().size());
        }
        if (diagnosis.faults().anyMatch(FormFault::isCrash)) {
            return message("crashed");
        }
        return message(diagnosis.comparisons().stream().allMatch(diagnosis::isFormOnly) ? "form-only" : "wrong");
    }

    public Optional<Fault> fault(Comparison comparison) {
        ProgramAnswer answer = comparison.answer();
        return diagnosis.faultOf(comparison).map(fault -> {
            String only = !fault.isCrash() && diagnosis.isFormOnly(comparison) ? ".only" : "";
            String words = fault == FormFault.RUN_TOGETHER && comparison.right().hasWords() ? ".words" : "";
            int expected = comparison.right().count();
            return new Fault(
                    Message.of(
                            "diagnosis.form." + fault.id() + only + words,
                            answer.tokens().count(),
                            expected),
                    answer.quote());
        });
    }

    /** Empty if the right tokens are all there. */
    public Optional<Parting> parting(Comparison comparison) {
        if (diagnosis.isFormOnly(comparison)) {
            return Optional.empty();
        }
        List<Comparison.Line> lines = comparison.excerpt();
        Comparison.Line first = lines.stream()
                .filter(line -> line.number() > comparison.partingLine())
                .findFirst()
                .orElseThrow();
        Integer step = diagnosis.partingStep(comparison);
        Message given = first.given() == null ? message("given.nothing") : message("given", first.given());
        Message sentence;
        if (first.expected() == null) {
            sentence = message("parts.surplus", first.number() - 1, given);
        } else if (step == null) {
            sentence = message("parts.answer", first.expected(), given);
        } else {
            sentence = message("parts.step", first.expected(), given, stepName(step), first.number());
        }
        return Optional.of(new Parting(sentence, step, lines));
    }

    /** What the search for mistakes came to. Empty if there was nothing to search for. */
    public Optional<Message> conclusion() {
        if (!diagnosis.hasSearched()) {
            return Optional.empty();
        }
        List<Explanation> explanations = diagnosis.explanations();
        if (diagnosis.firstWrong().isEmpty()) {
            return diagnosis.unseen().isEmpty() && diagnosis.wasCutShort()
                    ? Optional.empty()
                    : Optional.of(message(
                            diagnosis.unseen().isEmpty() ? "unseen.none" : "unseen",
                            diagnosis.comparisons().size()));
        }
        if (explanations.isEmpty()) {
            boolean unexplained = diagnosis.hasWrongTokens()
                    && diagnosis.comparisons().stream().anyMatch(this::hasWrongToken);
            return unexplained ? Optional.of(nothingFits()) : Optional.empty();
        }
        boolean words =
                diagnosis.comparisons().stream().anyMatch(each -> each.right().hasWords());
        Message what = message(diagnosis.isLiteral() ? "subject" : "subject." + (words ? "words" : "numbers"));
        return Optional.of(
                explanations.size() == 1
                        ? message(
                                "fits.one", what, explanations.get(0).mistakes().size())
                        : message("fits.several", what, explanations.size()));
    }

    /** Reasons to trust the conclusion less. */
    public List<Message> caveats() {
        List<Message> caveats = new ArrayList<>();
        if (diagnosis.isThin()) {
            caveats.add(message("thin"));
        }
        if (diagnosis.wasCutShort()) {
            caveats.add(message("cut-short"));
        }
        return caveats;
    }

    /** Which attempt {@link #slip} follows, from 0: the first whose tokens are wrong. */
    public int slipAttempt() {
        return (int) diagnosis.comparisons().stream()
                .takeWhile(each -> !each.parts())
                .count();
    }

    /** Where a program with these mistakes first holds a wrong value. Linear in the input. */
    public Slip slip(Explanation explanation) {
        return explanation
                .model()
                .slip(diagnosis.comparisons().get(slipAttempt()).input());
    }

    /** In the puzzle's own word for a step, if it has one. */
    private Message stepName(int step) {
        Message own = Message.of(diagnosis.puzzle().id() + ".terms.step", step);
        return own.exists() ? own : message("step", step);
    }

    private Message nothingFits() {
        if (diagnosis.wasCutShort()) {
            return message("fits.none-tried");
        }
        return message(diagnosis.leavesSetsOut() ? "fits.none-thin" : "fits.none");
    }

    /** An output that only stops early has been accounted for already. */
    private boolean hasWrongToken(Comparison comparison) {
        return !diagnosis.isFormOnly(comparison) && comparison.answer().fault() != FormFault.CUT_SHORT;
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.says." + key, arguments);
    }
}
