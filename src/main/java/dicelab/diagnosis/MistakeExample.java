package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.text.Language;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One form of a mistake, and a small input on which its picture and its output are, if possible, its own. */
record MistakeExample(Model model, Input input) {
    /** Of the inputs that a form gets wrong, so many of each size are weighed. */
    private static final int CANDIDATES = 60;

    /** Outputs are short, and some are shared by chance. A shared picture teaches the wrong mistake. */
    private static final int OUTPUTS_FOR_A_PICTURE = 1_000;

    /** A picture of its own is worth an example that is this much larger, and nothing else is. */
    private static final int MOST_EXTRA_SIZE = 3;

    private static final int FORMS_OF_ANOTHER = 2;

    private record Weighed(MistakeExample example, int confusions) {
        boolean hasOwnPicture() {
            return confusions < OUTPUTS_FOR_A_PICTURE;
        }

        int size() {
            return example.input().size();
        }
    }

    static MistakeExample of(Puzzle puzzle, Mistake mistake) {
        Weighed first = null;
        for (Model form : mistake.forms()) {
            Weighed best = best(puzzle, form, others(puzzle, mistake, form));
            if (best != null && best.hasOwnPicture()) {
                return best.example();
            }
            first = first == null ? best : first;
        }
        if (first == null) {
            throw new IllegalStateException("No small input shows " + mistake.id());
        }
        return first.example();
    }

    private static @Nullable Weighed best(Puzzle puzzle, Model form, List<Model> others) {
        Model right = puzzle.catalogue().faultless();
        Map<Integer, Integer> weighed = new HashMap<>();
        Weighed best = null;
        for (Iterator<Input> inputs = puzzle.catalogue().smallInputs().iterator(); inputs.hasNext(); ) {
            Input input = inputs.next();
            if (best != null
                    && (best.confusions() == 0
                            || (best.hasOwnPicture() && input.size() > best.size())
                            || input.size() > Collections.min(weighed.keySet()) + MOST_EXTRA_SIZE)) {
                break;
            }
            if (weighed.getOrDefault(input.size(), 0) < CANDIDATES && shows(form, right, input)) {
                weighed.merge(input.size(), 1, Integer::sum);
                MistakeExample example = new MistakeExample(form, input);
                int fewest = best == null ? Integer.MAX_VALUE : best.confusions();
                int confusions = example.confusions(others, fewest);
                best = confusions < fewest ? new Weighed(example, confusions) : best;
            }
        }
        return best;
    }

    private static boolean shows(Model form, Model right, Input input) {
        return !form.tokens(input).equals(right.tokens(input))
                && !form.crashesOn(input)
                && slipsOnBestStart(form, input);
    }

    /** Each other mistake in its first forms, but for those that no input tells from this one. */
    private static List<Model> others(Puzzle puzzle, Mistake mistake, Model form) {
        return puzzle.catalogue().mistakes().stream()
                .filter(other -> !other.equals(mistake))
                .flatMap(other -> other.forms().stream().limit(FORMS_OF_ANOTHER))
                .filter(other -> !Probes.areAlike(puzzle, form, other))
                .toList();
    }

    /** Counts no further than it takes to reach the bound. */
    private int confusions(List<Model> others, int bound) {
        Slip slip = model.slip(input);
        List<String> tokens = model.tokens(input);
        int confusions = 0;
        for (int i = 0; i < others.size() && confusions < bound; i++) {
            Model other = others.get(i);
            confusions += other.tokens(input).equals(tokens) ? 1 : 0;
            confusions += lookAlike(slip, other.slip(input)) ? OUTPUTS_FOR_A_PICTURE : 0;
        }
        return confusions;
    }

    static boolean lookAlike(Slip one, Slip other) {
        return one.step() == other.step()
                && one.exhibit()
                        .sentence()
                        .in(Language.EN)
                        .equals(other.exhibit().sentence().in(Language.EN))
                && picture(one).equals(picture(other));
    }

    private static String picture(Slip slip) {
        return slip.exhibit().figure().apply(Language.EN).html();
    }

    /** A result opens on its best start, so that is where an example must go wrong. */
    private static boolean slipsOnBestStart(Model wrong, Input input) {
        return input.solve().starts().stream()
                .filter(Solution.Start::best)
                .limit(1)
                .allMatch(best -> best.name().equals(wrong.slip(input).start()));
    }
}
