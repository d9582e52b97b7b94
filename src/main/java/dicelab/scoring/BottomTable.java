package dicelab.scoring;

import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table of a program that remembers only its bottom face. For each bottom it holds the next one after a roll east,
 * and after a roll north; the other two rolls give their opposites. That makes 8⁶ tables.
 *
 * @param entries two digits for each bottom from 1, or "00" for a row that is yet to be found
 * @param fittedBits how much of it was chosen to suit an output
 */
record BottomTable(String entries, int fittedBits) {
    private static final int BITS_OF_A_ROW = 3;

    /** Each row as read off a die that took the fewest rolls to get there, north first or east first; then one more. */
    private static final List<BottomTable> USUAL = Stream.of("353112623632", "423112623632", "353112563632")
            .map(entries -> new BottomTable(entries, 0))
            .toList();

    /** An open mistake: a search finds the table. */
    static final Mistake MISTAKE = new Mistake() {
        @Override
        public String id() {
            return "one-face-table";
        }

        @Override
        public List<Model> addTo(Model model) {
            return List.of(new BottomTable("00".repeat(6), 0).in((ScoringProgram) model));
        }

        @Override
        public List<Model> addSeenTo(Model model) {
            return USUAL.stream()
                    .<Model>map(table -> table.in((ScoringProgram) model))
                    .toList();
        }

        @Override
        public List<Model> forms() {
            return addSeenTo(ScoringProgram.RIGHT);
        }

        @Override
        public boolean isOpen() {
            return true;
        }
    };

    static int opposite(int face) {
        return 7 - face;
    }

    /** A row that no run has needed is the usual one. */
    int next(int bottom, Direction way) {
        String known = knows(bottom) ? entries : USUAL.get(0).entries;
        int face = known.charAt(2 * (bottom - 1) + Math.abs(way.rowStep())) - '0';
        return way == Direction.EAST || way == Direction.NORTH ? face : opposite(face);
    }

    /** Whether it is one table, and not the start of a search. */
    boolean isComplete() {
        return fittedBits > 0 || !entries.contains("0");
    }

    /** Tries each way to fill a row when a run first needs it. */
    static Optional<Model> search(ScoringProgram open, BottomTable table, List<Printout> printouts, WorkLimit limit) {
        ScoringProgram program = table.in(open);
        for (int i = 0; i < printouts.size(); i++) {
            Input input = printouts.get(i).input();
            if (!limit.allowsMore()) {
                return Optional.empty();
            }
            limit.spend(program.work(input));
            ProgramRun run = new ProgramRun(program, (ScoringInput) input);
            ProgramRun.State state = run.start();
            for (; state.step() < input.steps(); state = run.after(state)) {
                if (!table.knows(state.face(Side.BOTTOM))) {
                    List<Printout> rest = printouts.subList(i, printouts.size());
                    return table.withRow(state.face(Side.BOTTOM)).stream()
                            .flatMap(larger -> search(open, larger, rest, limit).stream())
                            .findFirst();
                }
            }
            if (!printouts.get(i).consistsOf(List.of(Long.toString(state.total())))) {
                return Optional.empty();
            }
        }
        return Optional.of(program);
    }

    private boolean knows(int bottom) {
        return entries.charAt(2 * (bottom - 1)) != '0';
    }

    private List<BottomTable> withRow(int bottom) {
        List<BottomTable> tables = new ArrayList<>();
        for (Orientation die : Orientation.all()) {
            if (die.label(Side.BOTTOM) == bottom) {
                // With south for north, the row is a mirrored die's.
                for (Side north : List.of(Side.NORTH, Side.SOUTH)) {
                    String filled = entries.substring(0, 2 * (bottom - 1))
                            + die.label(Side.EAST)
                            + die.label(north)
                            + entries.substring(2 * bottom);
                    tables.add(new BottomTable(filled, fittedBits + BITS_OF_A_ROW));
                }
            }
        }
        return tables;
    }

    private ScoringProgram in(ScoringProgram program) {
        return program.with(copy -> copy.table = this);
    }
}
