package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The conditions of a failure on sheets: how many of them are nets, how many have each {@link Trait}, and a puzzle's own. */
@Internal
public abstract class SheetFeatures implements InputFeatures {
    /** The only size. It never varies, and so is never a condition. */
    private static final String SQUARES = "squares";

    /** Adds the puzzle's own counts. */
    protected abstract void measure(List<Sheet> sheets, Map<String, Integer> values);

    @Override
    public final Map<String, Integer> measure(Input input) {
        List<Sheet> sheets = ((PaperInput) input).sheets();
        Map<String, Integer> values = new LinkedHashMap<>();
        values.put(SQUARES, Fold.SQUARES);
        values.put("net", count(sheets, sheet -> sheet.fold().isNet()));
        for (Trait trait : Trait.values()) {
            values.put(trait.feature(), count(sheets, sheet -> trait.isIn(sheet.shape())));
        }
        measure(sheets, values);
        return values;
    }

    @Override
    public final List<String> sizes() {
        return List.of(SQUARES);
    }

    /** Any sheet can show a bug, and one as readily as another. */
    @Override
    public final int exposure(Input input) {
        return 1;
    }

    protected static int count(List<Sheet> sheets, Predicate<Sheet> test) {
        return (int) sheets.stream().filter(test).count();
    }

    protected static Kind kind(String id, Predicate<Sheet> test, Input example) {
        return new Kind(id, input -> count(((PaperInput) input).sheets(), test) > 0, example);
    }

    /** Nets against the edges of the grid. On any other shape, a wrong test of the bounds may give the right answer. */
    protected static Predicate<Sheet> netTouching(Trait row, Trait column) {
        return sheet -> sheet.fold().isNet() && row.isIn(sheet.shape()) && column.isIn(sheet.shape());
    }
}
