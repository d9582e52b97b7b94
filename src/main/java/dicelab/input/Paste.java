package dicelab.input;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one input that a person's paste or file holds, and what was passed over to get it. */
public final class Paste<T> {
    private final byte[] text;
    private final FoundInput<T> chosen;

    private Paste(byte[] text, FoundInput<T> chosen) {
        this.text = text;
        this.chosen = chosen;
    }

    /**
     * Reads in time linear in the bytes.
     *
     * @param expected the grammar to try first, and whose refusal to give; null if any will do
     * @param firstLine the line at which the wanted input starts, should there be several
     */
    public static <T> Paste<T> read(
            byte[] bytes, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected, int firstLine)
            throws Refusal {
        return new DecodedText(bytes).read(grammars, expected, firstLine);
    }

    static <T> Paste<T> find(
            byte[] text, List<? extends Grammar<T>> grammars, @Nullable Grammar<T> expected, int firstLine)
            throws Refusal {
        List<FoundInput<T>> cases = new Search<>(text, grammars, expected).run();
        List<Integer> lines = new ArrayList<>();
        for (FoundInput<T> each : cases.subList(0, Math.min(cases.size(), Search.MOST_CASES))) {
            int line = each.header().line();
            if (lines.contains(line)) {
                throw each.header().refusal("input.refusal.crowded");
            }
            lines.add(line);
        }
        if (cases.size() == 1 || lines.contains(firstLine)) {
            return new Paste<>(text, cases.get(Math.max(0, lines.indexOf(firstLine))));
        }
        String key = cases.size() > lines.size() ? "input.refusal.cases.many" : "input.refusal.cases";
        Quote second = cases.get(1).header().quote();
        throw new Refusal(
                Message.of(key, lines.size(), lines), Message.of("input.refusal.cases.mend"), second, null, lines);
    }

    public T input() {
        return chosen.input();
    }

    /** The input's header. */
    public Place start() {
        return chosen.header();
    }

    /** Whether it can be no other kind of input: its lines are the usual ones, no row is left over, and its values say so. */
    @Internal
    public boolean isUnmistakable() {
        RowCursor rows = new RowCursor(text);
        boolean first = true;
        while (rows.advanceToNumbers()) {
            Row row = rows.row;
            if (row.from < chosen.from() || row.from >= chosen.to()) {
                if (row.count > 1 && row.isData()) {
                    return false;
                }
            } else if (first ? !isUsualHeader(row) : row.count == 1) {
                return chosen.grammar().recognisedBy().isPresent();
            } else {
                first = false;
            }
        }
        return chosen.grammar().isUnmistakable(chosen.input());
    }

    /** A few numbers beside words may be a title's, above what is left of another input. */
    private boolean isUsualHeader(Row row) {
        return row.count == chosen.grammar().headerWidth() && (row.count == 1 || row.isData());
    }

    /** At most five short notices. */
    public List<Message> skipped() {
        return Skipped.around(text, chosen);
    }
}
