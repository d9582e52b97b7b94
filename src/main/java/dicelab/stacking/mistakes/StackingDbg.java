package dicelab.stacking.mistakes;

import dicelab.drawing.Figure;
import dicelab.puzzle.DbgLines;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Slip;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;

/** Reads lines of a bottom, a top and a side. It tries every way to read them, and blames only what the best leaves wrong. */
final class StackingDbg implements DbgReader {
    private static final int NUMBERS = 3;

    /** An unusual reading may explain a line of each start by chance. */
    private static final int LINES_BEYOND_CHANCE = 7;

    @Override
    public List<Snippet> snippets() {
        return Snippet.inEachLanguage(
                "print(\"dbg\", bottom, top, side)",
                "System.out.println(\"dbg \" + bottom + \" \" + top + \" \" + side);",
                "printf(\"dbg %d %d %d\\n\", bottom, top, side);",
                "std::cout << \"dbg \" << bottom << ' ' << top << ' ' << side << '\\n';",
                "console.log(\"dbg\", bottom, top, side);",
                "println(\"dbg $bottom $top $side\")");
    }

    @Override
    public Optional<Message> totals(Input input) {
        StackingInput tower = (StackingInput) input;
        int[] totals = StackingStudentProgram.RIGHT.totals(tower);
        return Optional.of(message(
                "totals",
                Climb.FACES.stream()
                        .map(face -> message("start", face.name(), tower.die(0).value(face), totals[face.ordinal()]))
                        .toList()));
    }

    @Override
    public Finding follow(Input input, DbgLines lines, boolean printsRight) {
        if (lines.width() != NUMBERS) {
            return new Finding(message("unreadable"), null, false);
        }
        StackingInput tower = (StackingInput) input;
        DbgReading reading = best(tower, lines, printsRight);
        DbgReading.Miss miss = reading.first();
        boolean uneven = reading.layout() == DbgReading.Layout.EACH_DIE && lines.count() % tower.steps() != 0;
        if (uneven && (miss == null || beginsAStart(tower, miss.given()))) {
            return new Finding(message("uneven", lines.count(), tower.steps()), null, true);
        }
        if (miss != null) {
            return Finding.of(slip(tower, reading, miss, uneven));
        }
        int[] sums = reading.sums();
        List<String> missing = Climb.FACES.stream()
                .filter(face -> sums[face.ordinal()] == ClimbPanels.UNTRIED)
                .map(Face::name)
                .toList();
        Message rest = switch (reading.layout()) {
            case WITHOUT_FIRST -> message("without", 1);
            case WITHOUT_LAST -> message("without", tower.steps());
            default -> missing.isEmpty() ? message("complete") : message("missing", missing);
        };
        return new Finding(message("right", rest), null, true);
    }

    private static DbgReading best(StackingInput tower, DbgLines lines, boolean printsRight) {
        DbgReading usual = new DbgReading(tower, lines, DbgReading.Layout.EACH_DIE, DbgReading.Naming.VALUE);
        DbgReading best = usual;
        for (DbgReading.Naming naming : DbgReading.Naming.values()) {
            for (DbgReading.Layout layout : DbgReading.Layout.values()) {
                if (best.matched() == lines.count()) {
                    return best;
                }
                DbgReading other = new DbgReading(tower, lines, layout, naming);
                boolean likely = other.matched() == lines.count()
                        ? printsRight || lines.count() >= Die.FACES
                        : other.matched() >= 2 * usual.matched() + LINES_BEYOND_CHANCE
                                || (other.hasSixRuns() && !usual.hasSixRuns() && other.matched() >= Die.FACES);
                best = likely && other.matched() > best.matched() ? other : best;
            }
        }
        return best;
    }

    /** A program that gives up on a start goes on with the next, and that line is not wrong. */
    private static boolean beginsAStart(StackingInput tower, Placing given) {
        return Climb.FACES.stream()
                .anyMatch(face ->
                        StackingStudentProgram.RIGHT.climb(tower, face).next().equals(given));
    }

    private static Slip slip(StackingInput tower, DbgReading reading, DbgReading.Miss miss, boolean uneven) {
        String start = miss.start().name();
        Message difference = ClimbPanels.difference(miss.right(), miss.given());
        Message sentence = miss.step() == 1
                        && miss.given().bottom() != miss.right().bottom()
                ? message("no-such-bottom", miss.line() + 1, miss.given().bottom())
                : message("wrong", miss.line() + 1, Message.of("stacking.slip.at", start, miss.step(), difference));
        ClimbPanels panels = new ClimbPanels(
                tower,
                miss.start(),
                StackingStudentProgram.RIGHT.totals(tower),
                reading.sums(),
                "stacking.dbg.",
                false);
        boolean sumsAreWhole = !uneven
                && reading.layout() != DbgReading.Layout.WITHOUT_FIRST
                && reading.layout() != DbgReading.Layout.WITHOUT_LAST;
        return new Slip(miss.step(), start, new Exhibit(sentence, language -> {
            Figure all = panels.dice(miss.step(), miss.right(), miss.given(), language);
            return sumsAreWhole ? all : all.gist();
        }));
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("stacking.dbg." + key, arguments);
    }
}
