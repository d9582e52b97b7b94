package dicelab.diagnosis;

import dicelab.diagnosis.Condition.Relation;
import dicelab.diagnosis.output.Crash;
import dicelab.diagnosis.output.CrashCause;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts one way of failing into words. Each sentence is about the runs that were made, and none contradicts it. */
record FailureWords(Puzzle puzzle, FailureGroup group, List<MeasuredRun> all, StudentFile file) {
    /** No right program recurses too deep on a smaller input. */
    private static final int SHALLOW = 100;

    private static final int FEWEST_FOR_A_PATTERN = 3;

    /** The groups are all the program's, in the order in which they are told. */
    ProgramFailure failure(List<FailureGroup> groups) {
        MeasuredRun smallest = group.smallest();
        Optional<Crash> crash = smallest.crash();
        Optional<Crash.Frame> frame = crash.flatMap(each -> each.frameIn(file.name()));
        return new ProgramFailure(
                group.symptom().kind(),
                smallest.run(),
                smallest.comparison().orElse(null),
                crash.map(each -> crashTitle(each, frame)).orElseGet(this::title),
                group.when().stream().map(Condition::formula).toList(),
                condition(groups.subList(0, groups.indexOf(group))),
                group.symptom().cause(),
                crash.map(each -> crashAdvice(each, smallest.run()))
                        .orElseGet(() -> smallest.finished() ? clue() : hangAdvice()),
                crash.map(Crash::message).orElse(""),
                frame.map(Crash.Frame::line).orElse(null),
                frame.map(this::text).orElse(""),
                group.mistakes());
    }

    private String text(Crash.Frame frame) {
        String line = file.lines().get(frame.line());
        return line == null ? frame.text() : Crash.quote(line.strip());
    }

    private static Message crashTitle(Crash crash, Optional<Crash.Frame> frame) {
        Message cause = Message.of("diagnosis.crash." + crash.cause().id());
        return frame.map(known -> message("title.crash.line", cause, known.line()))
                .orElse(message("title.crash", cause));
    }

    private static Message crashAdvice(Crash crash, Execution run) {
        String key = "diagnosis.crash." + crash.cause().id() + ".advice";
        if (crash.cause() != CrashCause.RECURSION_TOO_DEEP) {
            return Message.of(key);
        }
        if (run.input().size() < SHALLOW) {
            return Message.of(key + ".small");
        }
        if (crash.message().contains("RecursionError")) {
            return Message.of(key + ".python");
        }
        return Message.of(crash.message().contains("StackOverflowError") ? key + ".java" : key);
    }

    private @Nullable Message clue() {
        if (!puzzle.offers(Feature.MISTAKES)
                || group.symptom().cause() != null
                || !group.mistakes().isEmpty()) {
            return null;
        }
        List<Printout> wrong = group.runs().stream()
                .flatMap(run -> run.comparison().stream())
                .map(each -> each.answer().tokens().printout(each.input()))
                .toList();
        boolean inGoodForm =
                group.runs().stream().allMatch(run -> run.symptoms().size() == 1);
        return inGoodForm ? puzzle.catalogue().clue(wrong).orElse(null) : null;
    }

    private Message hangAdvice() {
        String cause = group.symptom().cause();
        return message("advice." + (cause == null ? "timeout" : cause));
    }

    private Message title() {
        String cause = group.symptom().cause();
        if (cause != null || group.symptom().kind() == Verdict.TIMEOUT) {
            return message("title." + (cause == null ? "timeout" : cause));
        }
        List<Comparison> outputs =
                group.runs().stream().flatMap(run -> run.comparison().stream()).toList();
        if (outputs.stream().allMatch(each -> each.surplus() > 0)) {
            return message("title.too-many");
        }
        if (outputs.stream().allMatch(each -> each.surplus() < 0)) {
            return message("title.too-few");
        }
        if (group.smallest().input().asksForVerdicts()) {
            return WrongVerdicts.title(outputs)
                    .filter(title -> outputs.size() >= FEWEST_FOR_A_PATTERN)
                    .orElse(message("title.wrong"));
        }
        List<Integer> signs =
                outputs.stream().map(FailureWords::signOfError).distinct().toList();
        if (outputs.size() >= FEWEST_FOR_A_PATTERN && signs.size() == 1 && signs.get(0) != 0) {
            return message(signs.get(0) > 0 ? "title.too-high" : "title.too-low");
        }
        return message("title.wrong");
    }

    /** 0 unless both answers are one number. */
    private static int signOfError(Comparison comparison) {
        if (comparison.right().count() != 1 || comparison.surplus() != 0) {
            return 0;
        }
        try {
            return new BigDecimal(comparison.answer().tokens().quotes(0, 1).get(0))
                    .compareTo(new BigDecimal(comparison.right().quotes(0, 1).get(0)));
        } catch (NumberFormatException word) {
            return 0;
        }
    }

    private @Nullable Message condition(List<FailureGroup> earlier) {
        int failed = group.runs().size();
        if (all.size() == 1) {
            return null;
        }
        if (group.when().isEmpty()) {
            return message("happens." + howOften(), failed, all.size());
        }
        long meeting =
                all.stream().filter(run -> Condition.allHold(group.when(), run)).count();
        return message("happens." + claim(earlier, meeting), when(), failed, meeting);
    }

    /** "Whenever" is said only if every run that meets the condition fails in this very way. */
    private String claim(List<FailureGroup> earlier, long meeting) {
        if (group.support() == FailureGroup.Support.TOO_FEW_RUNS) {
            return "so-far";
        }
        if (earlier.stream().anyMatch(group::mayShareBugWith)) {
            return "likewise";
        }
        return meeting == group.runs().size() ? "whenever" : "only-when";
    }

    /** For a failure with no condition. Beside a named mistake, the lack of one is not worth a word. */
    private String howOften() {
        if (group.runs().size() == all.size()) {
            return "always";
        }
        List<MeasuredRun> finished = all.stream().filter(MeasuredRun::finished).toList();
        if (finished.size() >= FEWEST_FOR_A_PATTERN && finished.equals(group.runs())) {
            return "finished";
        }
        return group.mistakes().isEmpty() ? "sometimes" : "counted";
    }

    /** The group's conditions as one clause. A threshold that is known to within a tenth is given as a round number. */
    Message when() {
        Condition first = group.when().get(0);
        int least = group.runs().stream()
                .mapToInt(run -> run.value(first.feature()))
                .min()
                .orElseThrow();
        boolean rough = group.when().size() == 1
                && first.relation() == Relation.AT_LEAST
                && first.isSize()
                && least > first.number()
                && least - first.number() <= least / 10;
        return rough
                ? first.words(puzzle, Message.of("diagnosis.when.about", least))
                : Condition.words(puzzle, group.when());
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.failure." + key, arguments);
    }
}
