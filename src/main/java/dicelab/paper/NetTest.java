package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * How a student's program decides that a sheet is a net.
 *
 * @param slip the key of the sentence that says why it decided wrongly
 * @param rolls whether it looks at the faces that the die gave the squares
 */
@Internal
public record NetTest(String slip, boolean rolls, BiPredicate<Sheet, Map<Square, Side>> accepts) {
    /** The right test. */
    static final NetTest SIX_FACES =
            new NetTest("paper.slip.face", true, (sheet, faces) -> different(faces) == Fold.SQUARES);

    /** One that goes by the look of the shape. */
    public static NetTest ofShape(String slip, Predicate<Shape> accepts) {
        return new NetTest(slip, false, (sheet, faces) -> accepts.test(sheet.shape()));
    }

    /** A list of the nets in all their images but these. */
    static NetTest lacking(Set<Shape> missing) {
        return new NetTest(
                "paper.slip.missing",
                false,
                (sheet, faces) -> different(faces) == Fold.SQUARES
                        && !missing.contains(sheet.shape().at(0, 0)));
    }

    /** How many different faces have touched the paper. */
    public static int different(Map<Square, Side> faces) {
        return Set.copyOf(faces.values()).size();
    }
}
