package dicelab.rolling.cases;

import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_CELL;
import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_COMMANDS;
import static dicelab.rolling.steps.RollingInput.JUDGE_MAX_SIDE;

import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.Size;
import dicelab.rolling.steps.RollingInput;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Draws routes that show bugs: on boards of every shape, sparse or full, wandering or pressed against the edges. */
final class VariedRoutes {
    static final int SMALL_COMMANDS = 12;
    static final int SMALL_CELLS = 12;

    /** Improving a route costs it its blocked commands, so this share of the small ones is left as drawn. */
    private static final int PLAIN_PERCENT = 25;

    private static final int RARE_PERCENT = 15;
    private static final int TRIES_FOR_A_RARITY = 30;

    private static final List<ToIntFunction<RouteCoverage>> AIMS = List.of(
            RouteCoverage::faces,
            RouteCoverage::cells,
            RouteCoverage::copies,
            coverage -> coverage.cells() + 3 * coverage.copies(),
            coverage -> coverage.faces() + coverage.cells() + coverage.copies());

    /** A copy to a cell that programs treat specially, or a cell that equals the face on it, comes to be printed. */
    private static final List<BiPredicate<RollingInput, RouteCoverage>> RARITIES = List.of(
            (route, coverage) -> coverage.showsCopyTo(route.board().index(route.startRow(), route.startColumn())),
            (route, coverage) -> coverage.showsCopyTo(0),
            (route, coverage) -> coverage.showsCopyTo(route.board().size() - 1),
            (route, coverage) -> coverage.ties() > 0);

    private final Chance chance;

    VariedRoutes(Chance chance) {
        this.chance = chance;
    }

    RollingInput draw(Size size) {
        return switch (size) {
            case SMALL -> small(values());
            case MEDIUM -> {
                int longest = chance.oneOf(4, 8, JUDGE_MAX_SIDE);
                int steps = chance.between(SMALL_COMMANDS + 1, chance.oneOf(40, 150, 400));
                yield route(chance.between(2, longest), chance.between(2, longest), values(), steps);
            }
            case LARGEST -> route(JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, values(), JUDGE_MAX_COMMANDS);
        };
    }

    /** Another small route, on a board of the same values. */
    RollingInput smallLike(RollingInput route) {
        byte[] cells = route.board().copyOfCells();
        int[] values =
                IntStream.range(0, cells.length).map(i -> cells[i]).distinct().toArray();
        return small(() -> chance.oneOf(values));
    }

    private RollingInput small(IntSupplier values) {
        if (chance.percent(RARE_PERCENT)) {
            return rare(values);
        }
        RollingInput route = plain(values);
        return chance.percent(PLAIN_PERCENT) ? route : improved(route, AIMS.get(chance.below(AIMS.size())));
    }

    /** Each rarity takes nine commands or so, and the usual aims seldom come upon it. */
    private RollingInput rare(IntSupplier values) {
        BiPredicate<RollingInput, RouteCoverage> rarity = RARITIES.get(chance.below(RARITIES.size()));
        for (int tries = 1; ; tries++) {
            RollingInput plain = plain(values);
            RollingInput route =
                    improved(plain, coverage -> rarity.test(plain, coverage) ? 2 : Math.min(1, coverage.cells()));
            if (tries == TRIES_FOR_A_RARITY || rarity.test(route, RouteCoverage.of(route))) {
                return route;
            }
        }
    }

    private RollingInput plain(IntSupplier values) {
        int across = chance.oneOf(1, 2, 2, 2, 2, 3, 3, 3);
        int along = chance.between(Math.max(2, across), SMALL_CELLS / across);
        boolean wide = chance.percent(50);
        int steps = chance.percent(80) ? SMALL_COMMANDS : chance.between(1, SMALL_COMMANDS);
        return route(wide ? across : along, wide ? along : across, values, steps);
    }

    /** Changes a command or two at a time, and keeps each change that covers no less. */
    private RollingInput improved(RollingInput first, ToIntFunction<RouteCoverage> aim) {
        RollingInput best = first;
        int most = aim.applyAsInt(RouteCoverage.of(best));
        for (int tries = chance.oneOf(50, 400, 800); tries > 0; tries--) {
            RollingInput other = changed(best);
            int covered = aim.applyAsInt(RouteCoverage.of(other));
            if (covered >= most) {
                best = other;
                most = covered;
            }
        }
        return best;
    }

    private RollingInput changed(RollingInput route) {
        byte[] commands = new byte[route.steps()];
        int dropped = chance.below(commands.length);
        int added = chance.below(commands.length);
        for (int i = 0; i < commands.length; i++) {
            int kept = i < added ? i : i - 1;
            commands[i] = (byte)
                    (i == added || chance.percent(10)
                            ? chance.between(1, 4)
                            : route.command(kept < dropped ? kept + 1 : kept + 2)
                                    .command());
        }
        return new RollingInput(route.board(), route.startRow(), route.startColumn(), commands);
    }

    /** Mostly any values; sometimes only three, so that a face often meets a cell that equals it. */
    private IntSupplier values() {
        if (chance.percent(25)) {
            int[] few = {
                chance.between(0, JUDGE_MAX_CELL), chance.between(1, JUDGE_MAX_CELL), chance.between(1, JUDGE_MAX_CELL)
            };
            return () -> chance.oneOf(few);
        }
        int zeroPercent = chance.oneOf(0, 0, 20, 50);
        RandomRoutes random = new RandomRoutes(chance);
        return () -> random.cell(zeroPercent);
    }

    private RollingInput route(int rows, int columns, IntSupplier values, int steps) {
        RollingInput walk = new RandomRoutes(chance, chance.oneOf(10, 30, 100)).route(rows, columns, values, steps);
        // Repeated commands make straight lines, and runs of blocked commands at their ends.
        int repeatPercent = chance.oneOf(0, 0, 0, 50);
        byte[] commands = new byte[steps];
        for (int i = 0; i < steps; i++) {
            commands[i] = i > 0 && chance.percent(repeatPercent)
                    ? commands[i - 1]
                    : (byte) walk.command(i + 1).command();
        }
        return new RollingInput(walk.board(), walk.startRow(), walk.startColumn(), commands);
    }
}
