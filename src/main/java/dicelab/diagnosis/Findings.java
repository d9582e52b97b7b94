package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.output.FormFault;
import dicelab.diagnosis.output.ProgramAnswer;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Mistake;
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
            String key = "diagnosis.form." + fault.id();
            key = variant(key, ".only", diagnosis.isFormOnly(comparison));
            key = variant(key, ".words", comparison.right().hasWords());
            key = variant(key, ".numbers", answer.literal());
            key = variant(key, ".run", !comparison.run().isPasted());
            return new Fault(
                    Message.of(key, answer.tokens().count(), comparison.right().count()), answer.quote());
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
        return FirstWrongStep.of(diagnosis, comparison)
                .map(search -> search.parting(first, number -> stepName(number, ".within")))
                .or(() -> Optional.of(new Parting(partingSentence(comparison, first, step), step, lines)));
    }

    /** With lines too many or too few, nothing says which step printed a line, or which line was meant as the answer. */
    private Message partingSentence(Comparison comparison, Comparison.Line first, @Nullable Integer step) {
        int printed = comparison.answer().tokens().count();
        int expected = comparison.right().count();
        Message given = first.given() == null ? message("given.nothing") : message("given", first.given());
        if (step != null && diagnosis.stepOfExtraLine(comparison).isPresent()) {
            return message("parts.extra", printed, expected, stepName(step, ".within"));
        }
        if (first.expected() == null) {
            return message("parts.surplus", first.number() - 1, given);
        }
        if (step == null) {
            return expected == 1 && printed > 1
                    ? message("parts.answer.several", first.expected(), printed)
                    : message("parts.answer", first.expected(), given);
        }
        return printed == expected || first.given() == null || !comparison.hasAnswer()
                ? message("parts.step", first.expected(), given, source(first, step, ""), first.number())
                : message(
                        "parts.count",
                        first.expected(),
                        first.given(),
                        source(first, step, ".within"),
                        first.number(),
                        printed,
                        expected);
    }

    /** Where each line answers one part of the input, such as a grid, that part says more than a step. */
    private Message source(Comparison.Line line, int step, String place) {
        Message part = Message.of(diagnosis.puzzle().id() + ".terms.line" + place, line.number());
        return part.exists() ? part : stepName(step, place);
    }

    /** What the search for mistakes came to. Empty if there was nothing to search for. */
    public Optional<Message> conclusion() {
        if (diagnosis.blame().isEmpty()) {
            return Optional.empty();
        }
        List<Explanation> explanations = diagnosis.explanations();
        if (diagnosis.isAllRight()) {
            return diagnosis.unseen().isEmpty() && diagnosis.wasCutShort()
                    ? Optional.empty()
                    : Optional.of(message(
                            diagnosis.unseen().isEmpty() ? "unseen.none" : "unseen",
                            diagnosis.comparisons().size()));
        }
        if (explanations.isEmpty()) {
            boolean unexplained = diagnosis.comparisons().stream().anyMatch(diagnosis::hasWrongToken);
            return unexplained ? Optional.of(nothingFits()) : Optional.empty();
        }
        Optional<Message> causes = seen(diagnosis.confirmedAlone(), ".causes");
        if (causes.isPresent()) {
            return causes;
        }
        String guess = diagnosis.isConfirmed() ? "" : ".guess";
        return Optional.of(
                explanations.size() == 1
                        ? message(
                                "fits.one" + guess,
                                subject(),
                                explanations.get(0).mistakes().size())
                        : message("fits.several" + guess, subject(), explanations.size()));
    }

    /** Reasons to trust the conclusion less, and what was left out of the comparison. */
    public List<Message> caveats() {
        List<Message> caveats = new ArrayList<>();
        List<Comparison> all = diagnosis.comparisons();
        if (!diagnosis.explanations().isEmpty() && !diagnosis.isConfirmed()) {
            caveats.add(message(diagnosis.isWeakGuess() ? "weak" : "thin"));
        }
        if (diagnosis.wasCutShort() && !hasSmallWrongOutput()) {
            caveats.add(message("cut-short"));
        }
        if (all.stream()
                .anyMatch(each -> each.text().echoesInput() && each.run().isPasted())) {
            caveats.add(message("aside.input"));
        }
        if (all.stream().anyMatch(each -> each.text().fromConsole())) {
            caveats.add(message("aside.console"));
        }
        if (diagnosis.isAllRight()
                && all.stream().anyMatch(each -> !each.text().dbgLines().isEmpty())) {
            caveats.add(message("aside.dbg"));
        }
        return caveats;
    }

    /** Where all sorts of bugs print the same, the catalogue has words for what is seen, and they stand for the cause. */
    Optional<Message> seen(List<Mistake> mistakes, String part) {
        return mistakes.stream()
                .map(each -> new MistakeNotes(diagnosis.puzzle(), each).text("seen" + part))
                .filter(Message::exists)
                .findFirst();
    }

    /** Which attempt {@link #slip} follows, from 0: the one that is told of first, or else the first with wrong tokens. */
    public int slipAttempt() {
        List<Comparison> all = diagnosis.comparisons();
        return diagnosis
                .firstWrong()
                .filter(Findings::showsASlip)
                .map(all::indexOf)
                .orElseGet(() ->
                        (int) all.stream().takeWhile(each -> !showsASlip(each)).count());
    }

    /** Where a program with these mistakes first holds a wrong value. Linear in the input. */
    public Slip slip(Explanation explanation) {
        return explanation
                .model()
                .slip(diagnosis.comparisons().get(slipAttempt()).input());
    }

    /** Joins the step of a {@link #slip} to the later one at which the output shows it. Empty if they are the same. */
    @Internal
    public Optional<Message> delay(Slip slip) {
        Integer shown = diagnosis.partingStep(diagnosis.comparisons().get(slipAttempt()));
        if (shown == null || shown <= slip.step()) {
            return Optional.empty();
        }
        Message wrong =
                slip.step() == 0 ? message("delay.start") : message("delay.at", stepName(slip.step(), ".within"));
        return Optional.of(message("delay", wrong, stepName(shown, ".within")));
    }

    /** Then a shorter input would not help the search, and the conclusion says enough. */
    private boolean hasSmallWrongOutput() {
        return diagnosis.puzzle().offers(Feature.GENERATOR)
                && diagnosis.comparisons().stream()
                        .filter(Findings::showsASlip)
                        .map(Comparison::input)
                        .anyMatch(diagnosis.puzzle().generator()::isSmall);
    }

    private static boolean showsASlip(Comparison comparison) {
        return comparison.hasAnswer() && comparison.parts();
    }

    private Message subject() {
        if (diagnosis.isLiteral()) {
            return message(diagnosis.allFinished() ? "subject" : "subject.finished");
        }
        boolean words =
                diagnosis.comparisons().stream().anyMatch(each -> each.right().hasWords());
        return message(words ? "subject.words" : "subject.numbers");
    }

    /** In the puzzle's own word for a step, if it has one: to begin a sentence, or to stand within one. */
    private Message stepName(int step, String place) {
        String own = diagnosis.puzzle().id() + ".terms.step";
        return Message.of(variant(Message.of(own).exists() ? own : "diagnosis.says.step", place, true), step);
    }

    private Message nothingFits() {
        List<Mistake> partly = diagnosis.blame().map(Blame::partial).orElse(List.of()).stream()
                .flatMap(each -> each.explanation().mistakes().stream())
                .toList();
        if (!partly.isEmpty()) {
            return seen(partly, ".causes")
                    .map(causes -> message("then", message("fits.part"), causes))
                    .orElse(message("fits.part"));
        }
        return message(diagnosis.wasCutShort() ? "fits.none-tried" : "fits.none");
    }

    /** The longer key, where it applies and has a wording. */
    private static String variant(String key, String suffix, boolean applies) {
        return applies && Message.of(key + suffix).exists() ? key + suffix : key;
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.says." + key, arguments);
    }
}
