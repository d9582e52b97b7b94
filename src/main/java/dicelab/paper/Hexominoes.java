package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.puzzle.Chance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The shapes of six joined squares. Their order is part of what a seed generates, so it must never change. */
@Internal
public final class Hexominoes {
    /** All 35, each in one of its images. */
    public static final List<Shape> ALL = Shape.all(Fold.SQUARES);

    /** The 11 that fold into a cube. */
    public static final List<Shape> NETS =
            ALL.stream().filter(shape -> new Fold(shape).isNet()).toList();

    /** The other 24. */
    public static final List<Shape> OTHERS =
            ALL.stream().filter(shape -> !NETS.contains(shape)).toList();

    /** For each of the 216, all the images of its shape. */
    private static final Map<Shape, List<Shape>> IMAGES = new HashMap<>();

    static {
        ALL.stream().map(Shape::images).forEach(images -> images.forEach(image -> IMAGES.put(image, images)));
    }

    private Hexominoes() {}

    /** As {@link Shape#images}, but looked up, for a shape whose corner is at row 0 and column 0. */
    public static List<Shape> images(Shape shape) {
        return Objects.requireNonNull(IMAGES.get(shape));
    }

    /** Every turn and mirror image of each. */
    public static List<Shape> images(List<Shape> shapes) {
        return shapes.stream().flatMap(shape -> images(shape).stream()).toList();
    }

    public static Shape anyImage(Shape shape, Chance chance) {
        return chance.oneOf(images(shape));
    }

    /** One of these shapes, lying any way round and anywhere on the grid. */
    public static Shape anywhere(List<Shape> shapes, Chance chance) {
        Shape shape = anyImage(chance.oneOf(shapes), chance);
        return shape.at(chance.between(0, Sheet.SIDE - shape.rows()), chance.between(0, Sheet.SIDE - shape.columns()));
    }
}
