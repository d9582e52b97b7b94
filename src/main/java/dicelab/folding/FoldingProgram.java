package dicelab.folding;

import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.paper.Judgement;
import dicelab.paper.PaperInput;
import dicelab.paper.PaperProgram;
import dicelab.paper.Sheet;
import dicelab.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** A student's program for folding, which looks for the square opposite 1 on any sheet that it takes for a net. */
final class FoldingProgram extends PaperProgram<FoldingProgram> {

    enum Opposite {
        BY_FACE(""),
        OF_THE_START("start"),
        TWO_AWAY("two-away"),
        TWO_AWAY_OR_KNIGHT("two-away"),
        SIX("six");

        /** Names the sentence that says why it finds the wrong square. */
        private final String slip;

        Opposite(String slip) {
            this.slip = slip;
        }
    }

    Opposite opposite = Opposite.BY_FACE;

    /** Of several squares that would do, a program may print any, and so the route picks one. */
    @Override
    protected List<Judgement> judge(PaperInput input, int route) {
        Sheet sheet = input.sheets().get(0);
        Map<Square, Side> faces = walk(sheet, new HashSet<>(), route);
        if (!accepts(sheet, faces)) {
            return List.of(new Judgement(faces, rejection(), null));
        }
        List<Square> squares = switch (opposite) {
            case BY_FACE -> oppositeOne(sheet, faces);
            case OF_THE_START -> touchedBy(Side.TOP, faces);
            case TWO_AWAY -> away(sheet, 0);
            case TWO_AWAY_OR_KNIGHT -> away(sheet, away(sheet, 0).isEmpty() ? 1 : 0);
            case SIX -> sheet.squares().subList(5, 6);
        };
        int number = squares.isEmpty() ? 0 : sheet.number(pick(squares, route));
        Message reason = opposite == Opposite.BY_FACE || !sheet.fold().isNet()
                ? null
                : Message.of(
                        "folding.slip." + opposite.slip,
                        number,
                        sheet.number(faces.keySet().iterator().next()));
        return List.of(new Judgement(faces, Integer.toString(number), reason));
    }

    @Override
    protected String rejection() {
        return "0";
    }

    /** The squares whose face is opposite that of square 1. */
    static List<Square> oppositeOne(Sheet sheet, Map<Square, Side> faces) {
        Side first = faces.get(sheet.squares().get(0));
        return first == null ? List.of() : touchedBy(first.opposite(), faces);
    }

    private static List<Square> touchedBy(Side face, Map<Square, Side> faces) {
        return faces.keySet().stream()
                .filter(square -> faces.get(square) == face)
                .toList();
    }

    /** The squares that are two steps from square 1 in one direction, and so many to the side. */
    static List<Square> away(Sheet sheet, int aside) {
        Square one = sheet.squares().get(0);
        return sheet.squares().stream()
                .filter(square -> {
                    int down = Math.abs(square.row() - one.row());
                    int across = Math.abs(square.column() - one.column());
                    return Math.max(down, across) == 2 && Math.min(down, across) == aside;
                })
                .sorted()
                .toList();
    }
}
