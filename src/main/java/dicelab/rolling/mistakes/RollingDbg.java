package dicelab.rolling.mistakes;

import dicelab.puzzle.DbgLines;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Input;
import dicelab.rolling.steps.RollingHistory;
import dicelab.rolling.steps.RollingInput;
import dicelab.text.Message;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads lines of a row, a column and a die. It tries every way to read them, and blames only what the best leaves wrong. */
final class RollingDbg implements DbgReader {
    private static final int FACES = 6;

    /** An unusual reading may explain a line or two of a wrong program by chance. */
    private static final int LINES_BEYOND_CHANCE = 3;

    @Override
    public List<Snippet> snippets() {
        return Snippet.inEachLanguage(
                "print(\"dbg\", row, col, die)",
                "System.out.println(\"dbg \" + row + \" \" + col + \" \" + java.util.Arrays.toString(die));",
                "printf(\"dbg %d %d\", row, col); for (size_t s = 0; s < sizeof die / sizeof *die; s++)"
                        + " printf(\" %d\", die[s]); puts(\"\");",
                "std::cout << \"dbg \" << row << ' ' << col; for (int v : die) std::cout << ' ' << v; std::cout << '\\n';",
                "console.log(\"dbg\", row, col, die.join(\" \"));",
                "println(\"dbg $row $col ${die.joinToString()}\")");
    }

    @Override
    public Finding follow(Input input, DbgLines lines, boolean printsRight) {
        if (lines.width() < 2 + FACES) {
            return new Finding(Message.of("rolling.dbg.unreadable"), null, false);
        }
        RollingHistory history = new RollingHistory((RollingInput) input);
        List<DbgReading> best = best(history, lines, Stream.of(DbgReading.Habit.NONE));
        int usual = best.get(0).matched();
        if (usual < lines.count()) {
            List<DbgReading> unusual =
                    best(history, lines, Stream.of(DbgReading.Habit.values()).skip(1));
            int matched = unusual.get(0).matched();
            if (matched >= usual + LINES_BEYOND_CHANCE || (printsRight && matched == lines.count())) {
                best = unusual;
            }
        }
        DbgReading reading = best.get(0);
        DbgReading.Expected expected = reading.expected();
        if (expected != null) {
            return Finding.of(new DbgSlip(history, lines, best, expected).slip());
        }
        String key = reading.isWhole() ? "right" : reading.matched() == lines.count() ? "too-few" : "too-many";
        return new Finding(Message.of("rolling.dbg." + key, reading.matched(), lines.count()), null, true);
    }

    /** The readings that get furthest. Of two that fail on one line, it is safer to blame the later command. */
    private static List<DbgReading> best(RollingHistory history, DbgLines lines, Stream<DbgReading.Habit> habits) {
        Comparator<DbgReading> further = Comparator.comparingInt(DbgReading::matched)
                .thenComparing(DbgReading::isWhole)
                .thenComparing(each -> !each.isMisplaced())
                .thenComparing(each -> each.style().eachCommand()
                        && lines.count() == history.route().steps())
                .thenComparingInt(each -> each.expected() == null
                        ? Integer.MAX_VALUE
                        : each.expected().step());
        List<DbgReading> all = habits.flatMap(DbgReading.Style::all)
                .filter(style -> lines.width() >= style.firstSlot() + FACES)
                .map(style -> new DbgReading(history, lines, style))
                .toList();
        DbgReading furthest = Collections.max(all, further);
        return all.stream().filter(each -> further.compare(each, furthest) == 0).toList();
    }
}
