package dicelab.web.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.store.StoredSet;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.site.RefilledText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A set as its form holds it, before anything is checked.
 *
 * @param rows the items that have a row of their own
 * @param lines those that follow them, one a line
 */
record Draft(String title, List<StoredSet.Item> rows, RefilledText lines) {
    static final int MOST_ITEMS = 50;
    static final int LONGEST_TITLE = 100;
    static final int LONGEST_CAPTION = 300;

    /** In bytes of HTML: far more than any title or caption that is worth mending. */
    private static final int ROOM_A_FIELD = 8_000;

    private static final Pattern SPACES = Pattern.compile("[\\p{Cc}\\p{Z}\\uFFFE\\uFFFF]+");

    static Draft of(StoredSet set) {
        return new Draft(set.title(), set.items(), RefilledText.EMPTY);
    }

    static Draft titled(String title) {
        return new Draft(title, List.of(), RefilledText.EMPTY);
    }

    static Draft of(Fields form) {
        List<StoredSet.Item> rows = new ArrayList<>();
        String paths = field(form, "paths", RefilledText.ROOM);
        for (String path : paths.isEmpty() ? List.<String>of() : List.of(paths.split(" "))) {
            // One more than a set holds, so that "add to a set" on a full one can be refused in words.
            if (rows.size() > MOST_ITEMS) {
                throw HttpError.malformed();
            }
            rows.add(new StoredSet.Item(path, field(form, "caption" + (rows.size() + 1), ROOM_A_FIELD)));
        }
        return new Draft(field(form, "title", ROOM_A_FIELD), rows, RefilledText.of(form.bytes("items")));
    }

    /** Text on one line, with no control characters. */
    static String plain(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    Draft with(List<StoredSet.Item> otherRows) {
        return new Draft(title, otherRows, lines);
    }

    /** With every row as a line, where its link can be changed too. */
    Draft asLines() {
        String text = rows.stream()
                .map(row -> (row.path() + " " + row.caption()).strip() + "\n")
                .collect(Collectors.joining());
        return new Draft(title, List.of(), new RefilledText(text + lines.text(), lines.tooLong()));
    }

    /** What is cut off here was past every limit, and is still refused. */
    private static String field(Fields form, String name, int mostBytes) {
        byte[] bytes = form.bytes(name);
        return plain(new String(bytes, 0, Math.min(bytes.length, mostBytes), UTF_8));
    }
}
