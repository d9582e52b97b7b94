package dicelab.nets;

import dicelab.die.Shape;
import dicelab.nets.NetsProgram.Kept;
import dicelab.paper.Hexominoes;
import dicelab.paper.NetTest;
import dicelab.paper.OpenMistake;
import dicelab.paper.OpenMistake.Form;
import dicelab.paper.PaperCatalogue;
import dicelab.paper.Placement;
import dicelab.paper.Sheet;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes that only nets has. Most come of reading three grids in one run. */
final class NetsMistakes {
    private static final NetsProgram RIGHT = new NetsProgram();

    /** A grid that gets two answers leaves no doubt, so the wrong outputs are charged little. */
    private static final double BITS_OF_AN_OUTPUT = 0.25;

    static final Catalogue CATALOGUE = PaperCatalogue.of(
            RIGHT,
            List.of(),
            List.of(RIGHT.mistake(
                    "always-yes", program -> program.decideBy(NetTest.ofShape("nets.slip.always", shape -> true)))),
            ofState(),
            List.of(
                    NetsInput.of("/#####/#", "//###/..###", "/.###/...##/...#"),
                    NetsInput.of("..#/####/..#", "////..###/..###", "..#/####/..#"),
                    NetsInput.of("/..#/.##/.#/.##", "//...#/..###/...#/...#", "///..##/...##/....##")),
            examples());

    private NetsMistakes() {}

    private static List<Mistake> ofState() {
        return List.of(
                RIGHT.mistake("visited-not-cleared", keeping(Kept.MARKS), keeping(Kept.ALL_MARKS)),
                RIGHT.mistake("faces-not-cleared", keeping(Kept.FACES_SEEN), keeping(Kept.FACE_COUNTS)),
                new OpenMistake<>(
                        RIGHT.mistake("state-kept", keeping(Kept.A_NO), keeping(Kept.A_YES), keeping(Kept.FIRST_GRID)),
                        NetsMistakes::anyState));
    }

    private static Consumer<NetsProgram> keeping(Kept kept) {
        return program -> program.kept = kept;
    }

    /** For a program that gets every first grid right, gives some grid both answers, and keeps nothing that is known. */
    private static Optional<Form<NetsProgram>> anyState(NetsProgram program, List<Printout> printouts) {
        Map<Input, List<String>> seen = new HashMap<>();
        Set<Sheet> accepted = new HashSet<>();
        Set<Sheet> rejected = new HashSet<>();
        for (Printout printout : printouts) {
            NetsInput input = (NetsInput) printout.input();
            List<String> afresh = program.tokens(input);
            if (printout.lines() != NetsInput.GRIDS || !printout.token(0).equals(afresh.get(0))) {
                return Optional.empty();
            }
            List<String> printed = IntStream.range(0, NetsInput.GRIDS)
                    .mapToObj(printout::token)
                    .toList();
            for (int i = 0; i < NetsInput.GRIDS; i++) {
                (printed.get(i).equals(NetsProgram.YES) ? accepted : rejected)
                        .add(input.sheets().get(i));
            }
            if (!printed.equals(afresh)) {
                seen.put(input, printed);
            }
        }
        if (Collections.disjoint(accepted, rejected) || keepsSomethingKnown(program, printouts)) {
            return Optional.empty();
        }
        return Optional.of(new Form<>(found -> found.seen = seen, BITS_OF_AN_OUTPUT * seen.size()));
    }

    private static boolean keepsSomethingKnown(NetsProgram program, List<Printout> printouts) {
        return Stream.of(Kept.values())
                .anyMatch(kept -> program.with(keeping(kept))
                        .fit(printouts, new WorkLimit(Long.MAX_VALUE))
                        .isPresent());
    }

    /** Each shape alone, in the middle and in a corner; twice over; and after a shape that is no net. */
    private static Stream<Input> examples() {
        Shape plain = Placement.MIDDLE.place(NetsInput.FILLER);
        return Hexominoes.images(Hexominoes.ALL).stream().flatMap(image -> {
            Shape shape = Placement.MIDDLE.place(image);
            return Stream.of(
                    NetsInput.of(shape, plain, plain),
                    NetsInput.of(Placement.NORTH_WEST.place(image), plain, plain),
                    NetsInput.of(shape, shape, plain),
                    NetsInput.of(Placement.SOUTH_EAST.place(plain), shape, plain));
        });
    }
}
