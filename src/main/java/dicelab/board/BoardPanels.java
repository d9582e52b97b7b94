package dicelab.board;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Compass;
import dicelab.drawing.Cube;
import dicelab.drawing.Grid;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.text.Language;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The board from above and the die as a cube, both marked with how the die came to lie as it does. */
@Internal
public final class BoardPanels {
    /** How many steps back the path on the board reaches. */
    public static final int TRAIL_STEPS = 8;

    /** The {@link #motion} of a die that has not just moved. */
    public static final String AT_REST = "rests";

    private static final int BOARD_WIDTH = 400;
    private static final int CUBE_WIDTH = 160;

    private BoardPanels() {}

    /** The classes by which the player animates a roll, or a bump against the edge. */
    public static String motion(Direction direction, boolean moved) {
        return (moved ? "rolls" : "bumps") + " to-" + Words.key(direction.ahead());
    }

    public static Panel board(String name, String caption, Grid grid, String motion) {
        Panel panel = new Panel(BOARD_WIDTH, Panel.HEIGHT, name);
        panel.caption(caption);
        panel.group(motion, () -> grid.draw(panel, 32));
        return panel;
    }

    /** The die under a compass, with room below it for a {@link #noteUnderCube}. */
    public static Panel cube(
            String name,
            String caption,
            @Nullable Direction heading,
            Function<Side, Tile> faces,
            String motion,
            Language language) {
        Panel panel = new Panel(CUBE_WIDTH, Panel.HEIGHT, name);
        panel.caption(caption);
        Compass.draw(panel, CUBE_WIDTH / 2, 106, heading, language);
        panel.group(
                motion,
                () -> Cube.CORNER.drawWhole(panel, CUBE_WIDTH / 2, 274, 102, DieTiles.withSideNames(faces, language)));
        return panel;
    }

    public static void noteUnderCube(Panel cube, String style, String words) {
        cube.text(style, CUBE_WIDTH / 2, 388, words);
    }
}
