package dicelab.board;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import java.util.function.Function;

/** The net of a die on a board, standing over the cell that its bottom face touches. */
@Internal
public final class NetPanels {
    public static final int WIDTH = 250;
    public static final int MIDDLE = WIDTH / 2;
    private static final int FACE = 72;
    private static final int LEFT = MIDDLE - 3 * FACE / 2;
    private static final int TOP = 42;
    /** The lower edge of the bottom face. */
    public static final int FOOT = TOP + 4 * FACE;

    private static final int CELL_TOP = FOOT + 26;

    private NetPanels() {}

    /** The labels as the die first lies. */
    public static Panel labelled(String name, Language language) {
        return Net.UPRIGHT.alone(
                name, WIDTH, FACE, DieTiles.withSideNames(DieTiles.labels(Orientation.FIRST), language));
    }

    /** A net, with room below it for a {@link #cell}. */
    public static Panel net(String style, String caption, Function<Side, Tile> faces, Language language) {
        Panel panel = new Panel(WIDTH, Panel.HEIGHT, DieTiles.describe(caption, faces, language));
        panel.caption(caption);
        panel.group(style, () -> Net.UPRIGHT.draw(panel, LEFT, TOP, FACE, DieTiles.withSideNames(faces, language)));
        return panel;
    }

    public static void cell(Panel panel, String style, String name, int value) {
        panel.group(style, () -> {
            panel.box("", LEFT, CELL_TOP, 3 * FACE, 40);
            panel.text("faint start", LEFT + 12, CELL_TOP + 26, name);
            panel.text("figures", WIDTH - LEFT - 30, CELL_TOP + 30, Integer.toString(value));
        });
    }

    /** Arrows along the ring of four faces that this roll moves. */
    public static void turnArrows(Panel panel, Direction direction) {
        if (direction.rowStep() != 0) {
            for (int y = TOP; y <= FOOT; y += FACE) {
                // Off centre, to keep clear of the word at the foot of each face.
                panel.arrowhead("accent", MIDDLE + FACE / 2 - 9, y, 0, direction.rowStep());
            }
            return;
        }
        int ahead = direction.columnStep();
        int topFace = TOP + 3 * FACE / 2;
        int bottomFace = FOOT - FACE / 2;
        int underArm = TOP + 2 * FACE + 6;
        panel.arrowhead("accent", MIDDLE - FACE / 2, topFace, ahead, 0);
        panel.arrowhead("accent", MIDDLE + FACE / 2, topFace, ahead, 0);
        for (int arm = -1; arm <= 1; arm += 2) {
            int x = MIDDLE + arm * FACE;
            panel.path(
                    "arrow accent",
                    "M" + x + " " + (underArm + 4) + "V" + (bottomFace - 18) + "q0 18 " + -arm * 18 + " 18h"
                            + -arm * 8);
        }
        panel.arrowhead("accent", MIDDLE + ahead * (FACE / 2 + 10), bottomFace, -ahead, 0);
        panel.arrowhead("accent", MIDDLE - ahead * FACE, underArm + 4, 0, -1);
    }
}
