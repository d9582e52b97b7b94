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
        values.put("acrossEdges", count(sheets, FoldingFeatures::liesAcrossEdges));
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
                kind("across-edges", FoldingFeatures::liesAcrossEdges, input("/3/125..4/6")),
                kind("first-edges", netTouching(Trait.FIRST_ROW, Trait.FIRST_COLUMN), input("3/5162/...4")),
                kind("last-edges", netTouching(Trait.LAST_ROW, Trait.LAST_COLUMN), input("///..24/...16/....53")));
    }

    private static boolean isApart(Sheet sheet) {
        return !sheet.fold().apart().isEmpty();
    }

    private static boolean liesAcrossEdges(Sheet sheet) {
        return isApart(sheet) && Math.max(sheet.shape().rows(), sheet.shape().columns()) == Sheet.SIDE;
    }

    private static Input input(String picture) {
        return new FoldingInput(Sheet.of(picture));
    }
}
