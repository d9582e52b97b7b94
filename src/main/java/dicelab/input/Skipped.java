package dicelab.input;

import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** The lines on which one kind of thing was passed over, told in a notice whose size does not grow with them. */
final class Skipped {
    private static final int MOST_RANGES = 4;

    private final String key;
    private final StringBuilder lines = new StringBuilder();
    private String example = "";
    private int ranges;
    private int first;
    private int last;

    private Skipped(String key) {
        this.key = key;
    }

    /** Tells everything in the text but the numbers of one input, their separators and blank lines; and a comma in doubt. */
    static List<Message> around(byte[] text, FoundInput<?> input) {
        Skipped words = new Skipped("input.notice.words");
        Skipped notes = new Skipped("input.notice.notes");
        Skipped numbers = new Skipped("input.notice.numbers");
        Skipped marks = new Skipped("input.notice.marks");
        Skipped commas = new Skipped("input.notice.commas");
        RowCursor rows = new RowCursor(text);
        Row row = rows.row;
        while (rows.advance()) {
            boolean inside = row.from >= input.from() && row.from < input.to();
            if (inside && input.plain()) {
                rows.moveTo(input.to(), input.nextLine());
            } else if (row.inputInWords == input.from()) {
                notes.add(new Place(text, row.line, row.wordsFrom, input.from()));
            } else if (row.count > 0 ? !inside : row.hasWords()) {
                (row.isBare() ? numbers : words).add(row.whole());
            } else {
                addTrimmings(row, notes, marks);
                if (row.mixesSeparators()) {
                    commas.add(new Place(text, row.line, row.commaFrom, row.commaTo));
                }
            }
        }
        List<Message> notices = new ArrayList<>();
        for (Skipped kind : List.of(commas, words, notes, numbers, marks)) {
            if (kind.ranges > 0) {
                notices.add(kind.notice());
            }
        }
        return List.copyOf(notices);
    }

    private static void addTrimmings(Row row, Skipped notes, Skipped marks) {
        if (row.hasWords()) {
            notes.add(row.words());
        } else if (row.hasNote()) {
            notes.add(row.note());
        }
        if (row.marked) {
            marks.add(new Place(row.text, row.line, row.from, row.from));
        }
    }

    private void add(Place place) {
        if (ranges == 0) {
            example = place.excerpt().strip();
        }
        if (ranges == 0 || place.line() > last + 1) {
            endRange();
            ranges++;
            first = place.line();
        }
        last = place.line();
    }

    private void endRange() {
        if (ranges > 0 && ranges <= MOST_RANGES) {
            lines.append(ranges > 1 ? ", " : "").append(first);
            if (last > first) {
                lines.append('–').append(last);
            }
        }
    }

    /** The first argument tells one line from several. */
    private Message notice() {
        endRange();
        int plural = ranges > 1 || last > first ? 2 : 1;
        return Message.of(key, plural, lines + (ranges > MOST_RANGES ? ", …" : ""), example);
    }
}
