package dicelab.paper;

import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.paper.OpenMistake.Form;
import dicelab.puzzle.Printout;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The images of nets that a program was seen to accept and to reject, and the lists of nets that would do so. */
final class MissingImages {
    /** One rejection may be due to the place on the grid or in the input, so it is charged all that it says. */
    private static final double BITS_IF_SEEN_ONCE = 3.5;

    private static final double BITS_IF_SEEN_AGAIN = 0.5;
    private static final double BITS_OF_A_HAND = 1.5;

    private final Set<Shape> accepted = new HashSet<>();

    /** With the places at which each was rejected. */
    private final Map<Shape, Set<Square>> rejected = new HashMap<>();

    private MissingImages(String rejection, List<Printout> printouts) {
        for (Printout printout : printouts) {
            List<Sheet> sheets = ((PaperInput) printout.input()).sheets();
            for (int line = 0; line < Math.min(sheets.size(), printout.lines()); line++) {
                Shape shape = sheets.get(line).shape();
                if (!printout.token(line).equals(rejection)) {
                    accepted.add(shape.at(0, 0));
                } else if (sheets.get(line).fold().isNet()) {
                    rejected.computeIfAbsent(shape.at(0, 0), image -> new HashSet<>())
                            .add(shape.corner());
                }
            }
        }
    }

    /** Any images, if some net is accepted one way round and rejected another. */
    static <P extends PaperProgram<P>> Optional<Form<P>> any(P program, List<Printout> printouts) {
        MissingImages seen = new MissingImages(program.rejection(), printouts);
        Set<Shape> missing = seen.rejected.keySet();
        double bits = seen.rejected.values().stream()
                .mapToDouble(places -> places.size() > 1 ? BITS_IF_SEEN_AGAIN : BITS_IF_SEEN_ONCE)
                .sum();
        boolean partly = missing.stream().anyMatch(image -> seen.acceptsAny(Hexominoes.images(image)));
        return partly && !seen.mirrorImages().equals(Optional.of(missing))
                ? Optional.of(lacking(missing, bits))
                : Optional.empty();
    }

    /** For each net that differs from its mirror image, all the turns of one of the two. */
    static <P extends PaperProgram<P>> Optional<Form<P>> mirrored(P program, List<Printout> printouts) {
        MissingImages seen = new MissingImages(program.rejection(), printouts);
        long nets = Hexominoes.NETS.stream()
                .filter(net -> Hexominoes.images(net).stream().anyMatch(seen.rejected::containsKey))
                .count();
        boolean partly = seen.rejected.keySet().stream()
                .anyMatch(image -> seen.acceptsAny(image.mirrored().turns()));
        return seen.mirrorImages().filter(missing -> partly).map(missing -> lacking(missing, BITS_OF_A_HAND * nets));
    }

    /** The images that are left out if each net is listed only as this makes it. */
    static Set<Shape> allBut(UnaryOperator<List<Shape>> listed) {
        Set<Shape> missing = new HashSet<>(Hexominoes.images(Hexominoes.NETS));
        for (Shape net : Hexominoes.NETS) {
            listed.apply(net.turns()).forEach(missing::remove);
        }
        return missing;
    }

    /** Empty if the program accepts some net both ways, or rejects one both ways. */
    private Optional<Set<Shape>> mirrorImages() {
        Set<Shape> missing = new HashSet<>();
        for (Shape net : Hexominoes.NETS) {
            List<Shape> mirrored = net.mirrored().turns();
            boolean listsMirrored = acceptsAny(mirrored) || net.turns().stream().anyMatch(rejected::containsKey);
            if (!mirrored.contains(net)) {
                missing.addAll(listsMirrored ? net.turns() : mirrored);
            }
        }
        return Optional.of(missing).filter(all -> all.containsAll(rejected.keySet()) && !acceptsAny(all));
    }

    private boolean acceptsAny(Collection<Shape> images) {
        return !Collections.disjoint(accepted, images);
    }

    private static <P extends PaperProgram<P>> Form<P> lacking(Set<Shape> missing, double bits) {
        return new Form<>(program -> program.test = NetTest.lacking(missing), bits);
    }
}
