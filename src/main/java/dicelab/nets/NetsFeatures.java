package dicelab.nets;

import dicelab.paper.Sheet;
import dicelab.paper.SheetFeatures;
import dicelab.paper.Trait;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Of three grids one may have a trait and another lack it, so some lacks are counted too. So is what comes after what. */
final class NetsFeatures extends SheetFeatures {

    @Override
    protected void measure(List<Sheet> sheets, Map<String, Integer> values) {
        List<Sheet> later = sheets.subList(1, sheets.size());
        values.put("nonNet", count(sheets, sheet -> !sheet.fold().isNet()));
        values.put("otherBox", count(sheets, sheet -> !Trait.BOX_3X4.isIn(sheet.shape())));
        values.put("noRowOfFour", count(sheets, sheet -> !Trait.ROW_OF_FOUR.isIn(sheet.shape())));
        values.put("wide", count(sheets, sheet -> !Trait.TALL.isIn(sheet.shape())));
        values.put("laterNet", count(later, sheet -> sheet.fold().isNet()));
        values.put("laterNonNet", count(later, sheet -> !sheet.fold().isNet()));
        values.put("overlap", (int) IntStream.range(1, sheets.size())
                .filter(i -> count(sheets.subList(0, i), earlier -> overlap(earlier, sheets.get(i))) > 0)
                .count());
    }

    /** The grids up to the one that has this step. They are fewer than an input needs, and are only measured. */
    @Override
    public Input firstSteps(Input input, int steps) {
        NetsInput all = (NetsInput) input;
        int grids = (int) IntStream.range(0, NetsInput.GRIDS - 1)
                .filter(grid -> all.lastStep(grid) < steps)
                .count();
        return new NetsInput(all.sheets().subList(0, grids + 1));
    }

    @Override
    public List<Input> contrasts(Chance chance) {
        return NetsGenerator.everyShape(chance);
    }

    @Override
    public List<Kind> kinds() {
        return List.of(
                kind(
                        "first-edges",
                        netTouching(Trait.FIRST_ROW, Trait.FIRST_COLUMN),
                        NetsInput.of("#/####/...#", "#/##/.#/.##", "##/#/###")),
                kind(
                        "last-edges",
                        netTouching(Trait.LAST_ROW, Trait.LAST_COLUMN),
                        NetsInput.of(
                                "/....#/....#/....##/.....#/.....#", "////..#..#/..####", "///..#/..####/.....#")));
    }

    private static boolean overlap(Sheet one, Sheet other) {
        return !Collections.disjoint(one.squares(), other.squares());
    }
}
