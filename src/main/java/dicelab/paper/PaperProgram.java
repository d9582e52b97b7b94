package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Slip;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.TokenModel;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A student's program that rolls a die over a sheet and decides whether it is a net. A subclass makes answers of that.
 *
 * @param <P> the subclass itself
 */
@Internal
public abstract class PaperProgram<P extends PaperProgram<P>> extends StudentProgram<P> implements TokenModel {
    /** Enough to take every way round a 2 × 3 block, and to pick each of several squares that would do. */
    private static final int ROUTES = 60;

    Walk.Search search = Walk.Search.EVERY_SQUARE;
    List<Direction> order = List.of(Direction.values());
    Function<Direction, Movement> movement = Movement::right;
    Predicate<Square> inBounds = square -> true;
    Function<Sheet, Square> start = sheet -> sheet.squares().get(0);
    NetTest test = NetTest.SIX_FACES;

    /** Where the order of a search matters but is no mistake: the route that was seen to be taken on an input. */
    Map<Input, Integer> routes = Map.of();

    /** How to find the form of its open mistake, until that has been done. */
    OpenMistake.@Nullable FormFinder<P> open;

    OpenMistake.@Nullable Form<P> form;

    /** One for each sheet. The route is that of a {@link Walk}. */
    protected abstract List<Judgement> judge(PaperInput input, int route);

    /** What it prints for a sheet that it does not take for a net. */
    protected abstract String rejection();

    /** Makes it decide in this way. */
    public final void decideBy(NetTest newTest) {
        test = newTest;
    }

    /** Makes it start on the first square that it reads, whatever the numbers. */
    public final void startOnFirstRead() {
        start = sheet -> Collections.min(sheet.squares());
    }

    protected final Map<Square, Side> walk(Sheet sheet, Set<Square> marked, int route) {
        return new Walk(this, sheet.squares(), route).faces(start.apply(sheet), marked);
    }

    protected final boolean accepts(Sheet sheet, Map<Square, Side> faces) {
        return test.accepts().test(sheet, faces);
    }

    final List<Judgement> judge(Input input) {
        return judge((PaperInput) input, routes.getOrDefault(input, 0));
    }

    @Override
    public final List<String> tokens(Input input) {
        return answers(judge(input));
    }

    /** An output that the usual route does not give is held against the others only if nothing rules the program out. */
    @Override
    public final Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        if (open != null) {
            return open.find(with(program -> program.open = null), printouts)
                    .flatMap(found -> inForm(found).fit(printouts, limit));
        }
        List<Printout> doubtful = new ArrayList<>();
        for (Printout printout : printouts) {
            if (!prints(printout, 0, limit)) {
                if (limit.ranOut() || !dependsOnRoute((PaperInput) printout.input())) {
                    return Optional.empty();
                }
                doubtful.add(printout);
            }
        }
        Map<Input, Integer> taken = new HashMap<>();
        for (Printout printout : doubtful) {
            OptionalInt route = IntStream.range(1, ROUTES)
                    .filter(each -> prints(printout, each, limit))
                    .findFirst();
            if (route.isEmpty()) {
                return Optional.empty();
            }
            taken.put(printout.input(), route.getAsInt());
        }
        P routed = with(program -> program.routes = taken);
        // An input that was run twice must have gone the same way both times.
        return Optional.<Model>of(routed)
                .filter(model -> printouts.stream()
                        .filter(printout -> taken.containsKey(printout.input()))
                        .allMatch(printout -> printout.consistsOf(model.tokens(printout.input()))));
    }

    @Override
    public final double fittedBits() {
        return form == null ? 0 : form.bits();
    }

    @Override
    @SuppressWarnings("unchecked")
    public final Model withOpenFormOf(Model fitted) {
        OpenMistake.Form<P> found = ((P) fitted).form;
        return open == null || found == null ? this : inForm(found);
    }

    @Override
    public final Slip slip(Input input) {
        return PaperSlip.of(this, (PaperInput) input);
    }

    /** Only a 2 × 2 block can be gone round in two ways, and only a numbered sheet leaves a square to be picked. */
    private boolean dependsOnRoute(PaperInput input) {
        return search != Walk.Search.NO_ROLL_BACK
                && input.sheets().stream().anyMatch(sheet -> sheet.numbered() || Trait.BLOCK.isIn(sheet.shape()));
    }

    private P inForm(OpenMistake.Form<P> found) {
        return with(found.change().andThen(program -> {
            program.open = null;
            program.form = found;
        }));
    }

    private boolean prints(Printout printout, int route, WorkLimit limit) {
        PaperInput input = (PaperInput) printout.input();
        if (!limit.allowsMore()) {
            return false;
        }
        limit.spend((long) Sheet.SIDE * input.sheets().size());
        return printout.consistsOf(answers(judge(input, route)));
    }

    private static List<String> answers(List<Judgement> judgements) {
        return judgements.stream().map(Judgement::answer).toList();
    }
}
