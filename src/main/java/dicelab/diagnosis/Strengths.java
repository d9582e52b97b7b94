package dicelab.diagnosis;

import dicelab.diagnosis.Condition.Relation;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a program that fails gets right.
 *
 * @param suspected the models that explain its outputs
 */
record Strengths(Puzzle puzzle, List<MeasuredRun> runs, List<Model> suspected) {
    private static final int FEWEST_TO_GENERALISE = 3;

    List<Message> sentences() {
        List<Message> sentences = new ArrayList<>();
        List<MeasuredRun> right = right();
        if (right.size() == runs.size() || runs.size() == 1) {
            return sentences;
        }
        if (!right.isEmpty()) {
            sentences.add(builtInSize()
                    .map(size -> message("size", size.words(puzzle)))
                    .orElse(message("some", right.size(), runs.size())));
        }
        List<Message> kinds = TrialInputs.features(puzzle).kinds().stream()
                .filter(this::isRightOn)
                .map(kind -> Message.of(puzzle.id() + ".features.kind." + kind.id()))
                .toList();
        if (!kinds.isEmpty() && builtInSize().isEmpty()) {
            sentences.add(message("kinds", kinds));
        }
        List<Comparison> outputs = runs.stream()
                .filter(MeasuredRun::finished)
                .map(run -> run.comparison().orElseThrow())
                .toList();
        if (outputs.size() < FEWEST_TO_GENERALISE) {
            return sentences;
        }
        if (outputs.stream().allMatch(each -> each.answer().holdsRight())) {
            if (outputs.size() > right.size() || outputs.size() < runs.size()) {
                sentences.add(message(outputs.size() == runs.size() ? "answers" : "answers.finished"));
            }
        } else if (outputs.size() == runs.size()
                && outputs.stream().allMatch(each -> each.surplus() == 0)
                && outputs.stream().anyMatch(each -> each.right().count() > 1)) {
            sentences.add(message("count"));
        }
        return sentences;
    }

    /** The one size on which it is always right, if it is right on no other. */
    Optional<Condition> builtInSize() {
        List<MeasuredRun> right = right();
        if (right.isEmpty() || runs.size() - right.size() < FEWEST_TO_GENERALISE) {
            return Optional.empty();
        }
        return TrialInputs.features(puzzle).sizes().stream()
                .map(size -> Condition.size(size, Relation.EXACTLY, right.get(0).value(size)))
                .filter(size -> !size.isLeastSize())
                .filter(size -> runs.stream()
                        .allMatch(run -> size.holds(run) == run.symptoms().isEmpty()))
                .filter(size -> right.size() >= FEWEST_TO_GENERALISE)
                .findFirst();
    }

    private boolean isRightOn(InputFeatures.Kind kind) {
        List<MeasuredRun> tried =
                runs.stream().filter(run -> kind.includes().test(run.input())).toList();
        return !tried.isEmpty() && tried.stream().allMatch(run -> run.symptoms().isEmpty()) && !isInDoubt(kind);
    }

    /** One input of a kind can be right by chance, where the mistake that is blamed would spoil others. */
    private boolean isInDoubt(InputFeatures.Kind kind) {
        return !suspected.isEmpty()
                && Stream.concat(Stream.of(kind.example()), Probes.of(puzzle).filter(kind.includes()))
                        .anyMatch(input -> {
                            List<String> right = puzzle.catalogue().faultless().tokens(input);
                            return suspected.stream()
                                    .anyMatch(model -> !model.tokens(input).equals(right));
                        });
    }

    private List<MeasuredRun> right() {
        return runs.stream().filter(run -> run.symptoms().isEmpty()).toList();
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.failure.right." + key, arguments);
    }
}
