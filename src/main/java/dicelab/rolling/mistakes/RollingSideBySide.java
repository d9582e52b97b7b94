package dicelab.rolling.mistakes;

import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Words;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Solution;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A mistaken program beside the right one, at any command. */
final class RollingSideBySide implements SideBySide {
    /** A copy is kept whenever the steps since the last have paid for it, which bounds both memory and replay. */
    private static final int BYTES_A_STEP = 4;

    private final NavigableMap<Integer, ProgramPair> checkpoints = new TreeMap<>();
    private final Course course;
    private final Carriers carriers;

    /** The step at which the mistaken program crashes or gives up; past the last if it does neither. */
    private final int stops;

    private final long bytes;

    RollingSideBySide(RollingStudentProgram program, RollingInput route) {
        ProgramPair pair = new ProgramPair(program, route);
        checkpoints.put(0, new ProgramPair(pair));
        Integer slip = pair.difference() == null ? null : Integer.valueOf(0);
        int never = route.steps() + 1;
        int printsOther = never;
        int stopped = never;
        int kept = 0;
        for (int step = 1; step <= route.steps(); step++) {
            pair.advance();
            if (slip == null && pair.difference() != null) {
                slip = step;
            }
            printsOther = pair.wrong.printed() == pair.right.printed() ? printsOther : Math.min(printsOther, step);
            stopped = pair.wrong.hasStopped() ? Math.min(stopped, step) : stopped;
            if ((long) BYTES_A_STEP * (step - kept) >= pair.bytes()) {
                checkpoints.put(step, new ProgramPair(pair));
                kept = step;
            }
        }
        stops = stopped;
        if (program.crashesOn(route)) {
            course = new Course(Outcome.CRASH, null, slip, stopped);
        } else if (Arrays.equals(program.output(route), RollingStudentProgram.RIGHT.output(route))) {
            course = new Course(Outcome.RIGHT_OUTPUT, null, slip, null);
        } else {
            course = new Course(Outcome.WRONG_OUTPUT, null, slip, printsOther);
        }
        carriers = new Carriers(program, route, printsOther == never ? 0 : printsOther);
        bytes = carriers.bytes()
                + route.steps()
                + checkpoints.values().stream().mapToLong(ProgramPair::bytes).sum();
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Exhibit at(Solution solution, Solution.@Nullable Start start, int step, boolean hidesTotals) {
        ProgramPair pair =
                new ProgramPair(checkpoints.floorEntry(Math.max(0, step - 1)).getValue());
        while (pair.step() < step - 1) {
            pair.advance();
        }
        Message was = step == 0 ? null : name(carriers.face(step - 1), carriers.cell(pair));
        if (step > 0) {
            pair.advance();
        }
        PairFigure figure = new PairFigure(pair, carriers.face(step), carriers.cell(pair));
        Message when =
                step == 0 ? message("start") : message("command", step, Words.direction(pair.route.command(step)));
        return new Exhibit(message("sentence", when, event(figure, was)), figure::draw);
    }

    @Override
    public long bytes() {
        return bytes;
    }

    /** {@code was} names the place that held the followed value before this step. */
    private Message event(PairFigure figure, @Nullable Message was) {
        ProgramPair pair = figure.pair();
        if (pair.step() >= stops) {
            String ending = course.outcome() == Outcome.CRASH ? "crashes" : "stops";
            return message(
                    pair.step() == stops ? ending : ending + ".earlier", stops, pair.wrong.row(), pair.wrong.column());
        }
        Message difference = pair.difference();
        Integer slip = course.slip();
        if (difference == null) {
            return message(slip == null || pair.step() < slip ? "same" : "same.again");
        }
        boolean slips = slip != null && pair.step() == slip;
        if (pair.wrong.printed() != pair.right.printed()) {
            Message prints = message("prints", ProgramPair.printed(pair.wrong), ProgramPair.printed(pair.right));
            if (figure.face() == Side.TOP && was != null) {
                return message("then", message("comes-up", was), prints);
            }
            return slips || pair.apart() ? toldWith(difference, prints, slips) : prints;
        }
        return followed(figure, was, slips).orElse(message(slips ? "slip" : "differs", difference));
    }

    /** Empty at a step that is not on the followed value's way. */
    private static Optional<Message> followed(PairFigure figure, @Nullable Message was, boolean slips) {
        ProgramPair pair = figure.pair();
        Message holds = figure.face() != null
                ? pair.holds(figure.face())
                : figure.cell() != null ? pair.holds(figure.cell()) : null;
        if (holds == null) {
            return Optional.empty();
        }
        if (was == null) {
            return Optional.of(message(slips ? "slip.followed" : "followed", holds));
        }
        return Optional.of(
                was.equals(name(figure.face(), figure.cell()))
                        ? message("waits", holds)
                        : message("moves", holds, was));
    }

    /** A difference that is only in what is printed need not be told twice. */
    private static Message toldWith(Message difference, Message prints, boolean slips) {
        Message state = message(slips ? "slip" : "differs", difference);
        return difference.key().equals("rolling.slip.print") ? state : message("then", state, prints);
    }

    private static @Nullable Message name(@Nullable Side face, @Nullable Cell cell) {
        if (face != null) {
            return message("face", Words.side(face));
        }
        return cell == null ? null : message("cell", cell.row(), cell.column());
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("rolling.beside." + key, arguments);
    }
}
