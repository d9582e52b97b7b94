package dicelab.folding;

import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.paper.Sheet;
import dicelab.paper.SheetFeatures;
import dicelab.paper.Trait;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import java.util.List;
import java.util.Map;

/** Adds whether the squares lie apart, and where the 1 is. */
final class FoldingFeatures extends SheetFeatures {

    @Override
    protected void measure(List<Sheet> sheets, Map<String, Integer> values) {
        Sheet sheet = sheets.get(0);
        Shape shape = sheet.shape();
        Square one = sheet.squares().get(0);
        values.put("apart", count(sheets, FoldingFeatures::isApart));
        values.put("acrossEdges", Math.max(shape.rows(), shape.columns()) == Sheet.SIDE && isApart(sheet) ? 1 : 0);
        values.put("twoAway", FoldingProgram.away(sheet, 0).size());
        values.put("oneAtAnEnd", Trait.neighbours(shape, one) == 1 ? 1 : 0);
        values.put("oneFirst", shape.squares().get(0).equals(one) ? 1 : 0);
    }

    @Override
    public List<Input> contrasts(Chance chance) {
        return FoldingGenerator.everyShape(chance);
    }

    @Override
    public List<Kind> kinds() {
        return List.of(
                kind("apart", FoldingFeatures::isApart, input("/..4/.1256//...3")),
                kind("first-edges", netTouching(Trait.FIRST_ROW, Trait.FIRST_COLUMN), input("3/5162/...4")),
                kind("last-edges", netTouching(Trait.LAST_ROW, Trait.LAST_COLUMN), input("///..24/...16/....53")));
    }

    private static boolean isApart(Sheet sheet) {
        return !sheet.fold().apart().isEmpty();
    }

    private static Input input(String picture) {
        return new FoldingInput(Sheet.of(picture));
    }
}
