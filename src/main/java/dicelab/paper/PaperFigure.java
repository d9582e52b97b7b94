package dicelab.paper;

import dicelab.board.BoardPanels;
import dicelab.board.DieTiles;
import dicelab.board.NetPanels;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One step's picture: the sheet, the die as a cube and as a net, and the squares that each face has touched. */
record PaperFigure(PaperInput input, Language language) {
    private static final int TALLY_WIDTH = 250;
    private static final int FACE = 72;

    Figure of(PaperStep step) {
        return Figure.of(sheet(step), cube(step), net(step), tally(step));
    }

    Panel sheet(PaperStep step) {
        Panel panel = sheetPanel(step);
        new SheetDrawing(panel, step).draw();
        return panel;
    }

    Panel sheetPanel(PaperStep step) {
        String caption = input.sheets().size() == 1
                ? words("grid")
                : words("grids", step.grid(), input.sheets().size());
        String name = caption + ". " + step.describe(language);
        Panel panel = new Panel(SheetDrawing.WIDTH, Panel.HEIGHT, name);
        panel.caption(caption);
        return panel;
    }

    private Panel cube(PaperStep step) {
        Direction direction = step.move().direction();
        String motion = direction == null ? BoardPanels.AT_REST : BoardPanels.motion(direction, true);
        String caption = words("caption." + step.kind().key(), PaperTrace.way(step.move()));
        String name = DieTiles.describe(caption, faces(step), language);
        Panel panel = BoardPanels.cube(name, caption, direction, faces(step), motion, language);
        if (step.isLast()) {
            String style = step.fold().isNet() ? "sum good" : "sum alert";
            BoardPanels.noteUnderCube(panel, style, words("prints", input.answer(step.sheet())));
        }
        return panel;
    }

    Panel net(PaperStep step) {
        return net(step, faces(step));
    }

    /** With the face that came down ticked, and another that was guessed framed. */
    Panel net(PaperStep step, Side guessed) {
        return net(step, side -> {
            Side face = step.move().face(side);
            return Faces.tile(face)
                    .marked(side == Side.BOTTOM ? Mark.CHOSEN : face == guessed ? Mark.CHANGED : Mark.NONE);
        });
    }

    private Panel net(PaperStep step, Function<Side, Tile> faces) {
        Panel panel = NetPanels.net("", words("die"), faces, language);
        if (step.made() > 0) {
            panel.path("floor", "M" + (NetPanels.MIDDLE - FACE) + " " + (NetPanels.FOOT + 8) + "h" + 2 * FACE);
            String square = step.sheet().name(step.move().square()).in(language);
            panel.text("", NetPanels.MIDDLE, NetPanels.FOOT + 36, words("on", square));
        }
        return panel;
    }

    /** Opposite faces stand side by side. A face has its colour once it has touched the paper. */
    Panel tally(PaperStep step) {
        String caption = words("tally", step.faces());
        String touched = Faces.ALL.stream()
                .map(face -> Faces.name(face) + " " + note(step, face))
                .collect(Collectors.joining("; "));
        Panel panel = new Panel(TALLY_WIDTH, Panel.HEIGHT, caption + ". " + touched);
        panel.caption(caption);
        for (Side face : Faces.ALL) {
            int x = TALLY_WIDTH / 2 + (Faces.index(face) % 2 == 0 ? -58 : 58);
            int y = 42 + Faces.index(face) / 2 * 118;
            int count = step.squares(face).size();
            Mark mark = count > 1 ? Mark.CHANGED : count == 0 && step.isLast() ? Mark.COVERED : Mark.NONE;
            new Tile(Faces.name(face), "", count == 0 ? 0 : Faces.tint(face), "", mark)
                    .draw(panel, x - FACE / 2, y, FACE);
            panel.text(mark == Mark.NONE ? "" : "strong alert", x, y + FACE + 24, note(step, face));
        }
        return panel;
    }

    private String note(PaperStep step, Side face) {
        List<Square> squares = step.squares(face);
        if (squares.isEmpty()) {
            return step.isLast() ? words("left-bare") : "–";
        }
        return squares.size() == 1 ? step.sheet().name(squares.get(0)).in(language) : words("shared", squares.size());
    }

    private static Function<Side, Tile> faces(PaperStep step) {
        return side -> Faces.tile(step.move().face(side));
    }

    private String words(String key, Object... arguments) {
        return Message.of("paper.steps." + key, arguments).in(language);
    }
}
