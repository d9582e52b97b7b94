package dicelab.block;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Mark;
import dicelab.drawing.Tile;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** How the die's faces are drawn and named. Opposite faces share a tint. */
final class FaceTiles {
    private static final int[] TINTS = {1, 4, 5, 5, 4, 1};

    private FaceTiles() {}

    static Tile of(BlockInput block, Face face) {
        return new Tile(Integer.toString(block.value(face)), face.name(), TINTS[face.ordinal()], "", Mark.NONE);
    }

    /** A face of the net with nothing but its letter and that of its opposite. */
    static Tile letter(Side side) {
        Face face = Face.on(side, Orientation.FIRST);
        return new Tile(face.name(), "", TINTS[face.ordinal()], "↔ " + face.opposite(), Mark.NONE);
    }

    /** The net, with the faces that are shown ticked. */
    static Function<Side, Tile> net(BlockInput block, List<Face> shown) {
        return side -> {
            Face face = Face.on(side, Orientation.FIRST);
            return of(block, face).marked(shown.contains(face) ? Mark.CHOSEN : Mark.NONE);
        };
    }

    /** A die with all its other faces left blank. */
    static Function<Side, Tile> only(BlockInput block, List<Face> faces, Orientation turned) {
        return side -> {
            Face face = Face.on(side, turned);
            return faces.contains(face) ? of(block, face) : Tile.plain("", 0);
        };
    }

    /** A real way to turn the die so that these sides show these faces, with the first face on top if it can be. */
    static Orientation showing(List<Face> faces, Set<Side> sides) {
        return Orientation.all().stream()
                .filter(turned -> sides.stream().allMatch(side -> faces.contains(Face.on(side, turned))))
                .min(Comparator.comparing(turned -> Face.on(Side.TOP, turned) != faces.get(0)))
                .orElseThrow();
    }

    /** Such as "A (3)". */
    static Message named(BlockInput block, Face face) {
        return BlockTrace.say("face", face.name(), block.value(face));
    }

    static List<Message> named(BlockInput block, List<Face> faces) {
        return faces.stream().map(face -> named(block, face)).toList();
    }

    /** For those who cannot see the net. */
    static Message netName(BlockInput block, List<Face> shown) {
        return shown.isEmpty()
                ? BlockTrace.say("name.net", block.values())
                : BlockTrace.say("name.shown", shown.stream().map(Face::name).toList());
    }

    /** Such as "× (1+2)". */
    static Message product(BlockInput block, Term term) {
        String values =
                term.faces().stream().map(face -> "" + block.value(face)).collect(Collectors.joining("+"));
        return BlockTrace.say(term.faces().size() == 1 ? "times" : "times.sum", values);
    }
}
