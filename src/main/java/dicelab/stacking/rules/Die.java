package dicelab.stacking.rules;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A die that shows 1 to 6 once each. There are only 720 such dice, so each is made once and shared: a tower costs one
 * reference a die, and every query is one array read.
 */
@Internal
public final class Die {
    public static final int FACES = 6;
    public static final int KINDS = 720;
    private static final List<Face> ALL_FACES = List.of(Face.values());

    /** Indexed by the values read as a number in base 6. A race makes a die twice, which is harmless. */
    private static final @Nullable Die[] MADE = new Die[6 * 6 * 6 * 6 * 6 * 6];

    private final int[] valueByFace;
    private final int kind;
    private final Face[] faceByValue = new Face[FACES + 1];
    private final int[] topByBottom = new int[FACES + 1];
    private final int[] bestSideByBottom = new int[FACES + 1];

    private Die(int[] valueByFace) {
        this.valueByFace = valueByFace;
        kind = rank(valueByFace);
        for (Face face : ALL_FACES) {
            int bottom = value(face);
            if (faceByValue[bottom] != null) {
                throw new IllegalArgumentException("A die shows " + bottom + " twice");
            }
            faceByValue[bottom] = face;
            topByBottom[bottom] = value(face.opposite());
            for (Face side : ALL_FACES) {
                if (side != face && side != face.opposite()) {
                    bestSideByBottom[bottom] = Math.max(bestSideByBottom[bottom], value(side));
                }
            }
        }
    }

    /** The die with these values on faces A to F. */
    public static Die of(int... values) {
        int index = 0;
        for (int value : values) {
            index = index * FACES + value - 1;
        }
        Die die = MADE[index];
        if (die == null) {
            die = new Die(values.clone());
            MADE[index] = die;
        }
        return die;
    }

    /** Any of the 720 dice, each as likely as the next. */
    public static Die random(Chance chance) {
        int[] values = new int[FACES];
        for (int face = 0; face < values.length; face++) {
            int other = chance.below(face + 1);
            values[face] = values[other];
            values[other] = face + 1;
        }
        return of(values);
    }

    /** Its place among all dice, from 0 up to {@link #KINDS}. */
    public int kind() {
        return kind;
    }

    public int value(Face face) {
        return valueByFace[face.ordinal()];
    }

    /** Each face's letter with its value, such as "A 5". */
    public List<String> lettered() {
        return ALL_FACES.stream().map(face -> face + " " + value(face)).toList();
    }

    /** The values on some faces. Both are sets of bits, with A or 1 as the lowest. */
    public int valuesOn(int faces) {
        int values = 0;
        for (int face = 0; face < FACES; face++) {
            values |= (faces >> face & 1) << (valueByFace[face] - 1);
        }
        return values;
    }

    public Face faceShowing(int value) {
        return faceByValue[value];
    }

    /** The value on top when this value is at the bottom. */
    public int top(int bottom) {
        return topByBottom[bottom];
    }

    /** The largest of the four values around the die when this value is at the bottom: 6, 5 or 4. */
    public int bestSide(int bottom) {
        return bestSideByBottom[bottom];
    }

    private static int rank(int[] values) {
        int rank = 0;
        for (int i = 0; i < FACES; i++) {
            rank *= FACES - i;
            for (int later = i + 1; later < FACES; later++) {
                rank += values[later] < values[i] ? 1 : 0;
            }
        }
        return rank;
    }
}
