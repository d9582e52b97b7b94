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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A student's program that rolls a die over a sheet and decides whether it is a net. A subclass makes answers of that.
 *
 * @param <P> the subclass itself
 */
@Internal
public abstract class PaperProgram<P extends PaperProgram<P>> extends StudentProgram<P> implements TokenModel {
    /** A route is that of a {@link Walk} times this, plus which it picks of several squares that would do. */
    private static final int PICKS = 4;

    /** If so many give one output, the route makes no difference. */
    private static final int WALKS_TO_DIFFER = 18;

    /** In steps of the other puzzles' models, which take a few array reads each. */
    private static final int WORK_OF_A_SHEET = 20;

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

    /** One for each sheet. */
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
        return new Walk(this, sheet.squares(), route / PICKS).faces(start.apply(sheet), marked);
    }

    protected static Square pick(List<Square> squares, int route) {
        return squares.get(route % PICKS % squares.size());
    }

    protected final boolean accepts(Sheet sheet, Map<Square, Side> faces) {
        return test.accepts().test(sheet, faces);
    }

    final boolean skipsADirection() {
        return order.size() < Direction.values().length;
    }

    final List<Judgement> judge(Input input) {
        return judge((PaperInput) input, routes.getOrDefault(input, 0));
    }

    @Override
    public final List<String> tokens(Input input) {
        return answers(judge(input));
    }

    /** A 2 × 2 block can be gone round in many ways. These are tried only if nothing else rules the program out. */
    @Override
    public final Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        if (open != null) {
            limit.spend((long) WORK_OF_A_SHEET * printouts.size());
            return open.find(with(program -> program.open = null), printouts)
                    .flatMap(found -> inForm(found).fit(printouts, limit));
        }
        Map<Input, Integer> taken = new HashMap<>();
        List<Printout> withBlocks = new ArrayList<>();
        for (Printout printout : printouts) {
            List<Sheet> sheets = ((PaperInput) printout.input()).sheets();
            if (!findRoute(printout, 1, taken, limit)) {
                if (sheets.stream().noneMatch(sheet -> Trait.BLOCK.isIn(sheet.shape()))) {
                    return Optional.empty();
                }
                withBlocks.add(printout);
            }
        }
        return withBlocks.stream().allMatch(printout -> findRoute(printout, Walk.ROUTES, taken, limit))
                ? Optional.of(with(program -> program.routes = taken))
                : Optional.empty();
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

    /**
     * Notes the first route, of so many walks, that gives this output. An input that was run before must go as it did then, and
     * a die that is not rolled back must keep to its order, since that is all of its form.
     */
    private boolean findRoute(Printout printout, int walks, Map<Input, Integer> taken, WorkLimit limit) {
        PaperInput input = (PaperInput) printout.input();
        if (taken.containsKey(input)) {
            return printout.consistsOf(answers(judge(input, taken.get(input))));
        }
        int routes = PICKS * (search == Walk.Search.NO_ROLL_BACK ? 1 : walks);
        int stride = input.sheets().get(0).numbered() ? 1 : PICKS;
        Set<List<String>> outputs = new HashSet<>();
        for (int route = 0; route < routes && limit.allowsMore(); route += stride) {
            if (route == PICKS * WALKS_TO_DIFFER && outputs.size() == 1) {
                break;
            }
            limit.spend((long) WORK_OF_A_SHEET * input.sheets().size());
            List<String> output = answers(judge(input, route));
            if (printout.consistsOf(output)) {
                taken.put(input, route);
                return true;
            }
            outputs.add(output);
        }
        return false;
    }

    private P inForm(OpenMistake.Form<P> found) {
        return with(found.change().andThen(program -> {
            program.open = null;
            program.form = found;
        }));
    }

    private static List<String> answers(List<Judgement> judgements) {
        return judgements.stream().map(Judgement::answer).toList();
    }
}
