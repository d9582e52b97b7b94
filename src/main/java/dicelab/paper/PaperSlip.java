package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold;
import dicelab.die.Movement;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first sheet that a program gets wrong: why it does, and the sheet as it is beside the sheet as the program sees it. */
final class PaperSlip {
    private final PaperProgram<?> program;
    private final PaperInput input;
    private final int grid;
    private final Sheet sheet;
    private final Judgement judged;

    /** The faces that a real die gives, from the same start and by the same route. */
    private final Map<Square, Side> real;

    private PaperSlip(PaperProgram<?> program, PaperInput input, int grid, Judgement judged) {
        this.program = program;
        this.input = input;
        this.grid = grid;
        this.judged = judged;
        sheet = input.sheets().get(grid);
        real = program.with(mended -> {
                    mended.search = Walk.Search.EVERY_SQUARE;
                    mended.order = program.skipsADirection() ? List.of(Direction.values()) : program.order;
                    mended.movement = Movement::right;
                    mended.inBounds = square -> true;
                })
                .walk(sheet, new HashSet<>(), program.routes.getOrDefault(input, 0));
    }

    static Slip of(PaperProgram<?> program, PaperInput input) {
        List<Judgement> all = program.judge(input);
        int grid = IntStream.range(0, all.size())
                .filter(i ->
                        !all.get(i).answer().equals(input.answer(input.sheets().get(i))))
                .findFirst()
                .orElse(0);
        PaperSlip slip = new PaperSlip(program, input, grid, all.get(grid));
        return new Slip(slip.step(), null, new Exhibit(slip.sentence(), slip::figure));
    }

    /** The step at which the right die comes to the square at fault, or else the sheet's last. */
    private int step() {
        List<Square> route =
                sheet.fold().moves().stream().map(Fold.Move::square).toList();
        int moves = atFault().filter(route::contains).map(route::indexOf).orElse(route.size() - 1) + 1;
        return input.lastStep(grid) - route.size() + moves;
    }

    private Optional<Square> atFault() {
        return Stream.concat(judged.faces().keySet().stream(), real.keySet().stream())
                .filter(this::differs)
                .findFirst();
    }

    private boolean differs(Square square) {
        return program.test.rolls() && judged.faces().get(square) != real.get(square);
    }

    private Message sentence() {
        Message reason = judged.reason() != null
                ? judged.reason()
                : atFault().map(this::walkReason).orElseGet(this::testReason);
        return message("sentence", reason, judged.answer(), input.answer(sheet), gridNumber());
    }

    private Message walkReason(Square square) {
        Side given = judged.faces().get(square);
        if (given == null) {
            String why = program.skipsADirection() ? "direction" : "edge";
            return message(program.search == Walk.Search.ONE_WALK ? "dead-end" : why, sheet.name(square));
        }
        Side right = real.get(square);
        String how = switch (program.search) {
            case ROW_THEN_COLUMN, COLUMN_THEN_ROW -> "position";
            case NO_ROLL_BACK -> "no-roll-back";
            case EVERY_SQUARE, ONE_WALK -> "face";
        };
        return message(how, sheet.name(square), Faces.name(given), right == null ? "" : Faces.name(right));
    }

    private Message testReason() {
        Shape shape = sheet.shape();
        Fold fold = sheet.fold();
        Message truth = message(fold.outcome());
        return Message.of(program.test.slip(), truth, shape.rows(), shape.columns(), fold.isNet() ? 1 : 0);
    }

    private Figure figure(Language language) {
        return Figure.of(
                panel("right", input.answer(sheet), this::realTile, language),
                panel("wrong", judged.answer(), this::judgedTile, language));
    }

    private Panel panel(String whose, String answer, Function<Square, Tile> tiles, Language language) {
        String caption = message(whose, answer, gridNumber()).in(language);
        Panel panel = new Panel(SheetDrawing.WIDTH, Panel.HEIGHT, caption);
        panel.text(whose.equals("right") ? "caption good" : "caption alert", SheetDrawing.WIDTH / 2, 24, caption);
        new SheetDrawing(panel, new PaperStep(grid + 1, sheet, sheet.fold(), 0)).draw(tiles);
        return panel;
    }

    /** Squares that collide are framed, and the one that is the answer is ticked. */
    private Tile realTile(Square square) {
        if (isNamed(square, input.answer(sheet))) {
            return tile(square, real).marked(Mark.CHOSEN);
        }
        boolean collides = real.containsKey(square) && Collections.frequency(real.values(), real.get(square)) > 1;
        return tile(square, real).marked(collides ? Mark.CHANGED : real.containsKey(square) ? Mark.NONE : Mark.COVERED);
    }

    /** Wrong faces are framed, or else the square that it prints. A program that goes by looks gives no faces. */
    private Tile judgedTile(Square square) {
        if (isNamed(square, judged.answer()) && atFault().isEmpty()) {
            return tile(square, program.test.rolls() ? judged.faces() : Map.of())
                    .marked(Mark.CHANGED);
        }
        if (!program.test.rolls()) {
            return tile(square, Map.of());
        }
        return tile(square, judged.faces())
                .marked(
                        !judged.faces().containsKey(square)
                                ? Mark.COVERED
                                : differs(square) ? Mark.CHANGED : Mark.NONE);
    }

    private boolean isNamed(Square square, String answer) {
        return sheet.numbered() && sheet.shortName(square).equals(answer);
    }

    private Tile tile(Square square, Map<Square, Side> faces) {
        Side face = faces.get(square);
        String letter = face == null ? "" : Faces.name(face);
        int tint = face == null ? 0 : Faces.tint(face);
        return sheet.numbered()
                ? new Tile(sheet.shortName(square), letter, tint, "", Mark.NONE)
                : Tile.plain(letter, tint);
    }

    /** From 1, or 0 if there is only one. */
    private int gridNumber() {
        return input.sheets().size() == 1 ? 0 : grid + 1;
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("paper.slip." + key, arguments);
    }
}
