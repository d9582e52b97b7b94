package dicelab.web.sets;

import dicelab.input.Decoder;
import dicelab.input.Quote;
import dicelab.input.Refusal;
import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.PageRequest;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one draft as a set, or refuses it and names the line or the item at fault. */
final class DraftReader {
    private static final int LONGEST_QUOTE = 80;
    private static final int LONGEST_LINK = 2_000;

    /** An address bar may leave the scheme out. */
    private static final Pattern WITH_HOST =
            Pattern.compile("(?i)(?:(?:https?:)?//)?([\\w.-]+|\\[[0-9a-f:]+])(?::[0-9]{1,5})?(/.*)");

    private final PageRequest request;
    private final Site site;
    private final List<StoredSet.Item> items = new ArrayList<>();
    private String field = "items";
    private Message place = Message.of("sets.form.line", 1);
    private @Nullable Quote quote;

    DraftReader(PageRequest request, Site site) {
        this.request = request;
        this.site = site;
    }

    /** The id of the field that was being read. */
    String field() {
        return field;
    }

    /** {@code lines} is the box as it was sent, which the draft may have had no room for. */
    StoredSet read(Draft draft, byte[] lines) throws Refusal {
        field = "title";
        if (draft.title().isEmpty()) {
            throw refusal("no-title");
        }
        if (length(draft.title()) > Draft.LONGEST_TITLE) {
            throw refusal("long-title", Draft.LONGEST_TITLE);
        }
        for (StoredSet.Item row : draft.rows()) {
            field = "caption" + (items.size() + 1);
            place = Message.of("sets.form.item", items.size() + 1);
            add(row.path(), row.caption());
        }
        field = "items";
        Iterator<String> each = Decoder.text(lines).lines().iterator();
        for (int number = 1; each.hasNext(); number++) {
            readLine(number, Draft.plain(each.next()));
        }
        if (items.isEmpty()) {
            quote = null;
            throw refusal("empty");
        }
        return new StoredSet(draft.title(), items);
    }

    private void readLine(int number, String line) throws Refusal {
        if (line.isEmpty()) {
            return;
        }
        String link = line.split(" ", 2)[0];
        String rest = line.substring(link.length());
        place = Message.of("sets.form.line", number);
        quote = new Quote(number, "", shortened(link), shortened(rest));
        add(path(link), rest.strip());
    }

    private void add(String path, String caption) throws Refusal {
        if (length(caption) > Draft.LONGEST_CAPTION) {
            throw refusal("long-caption", place, Draft.LONGEST_CAPTION);
        }
        String words = caption;
        for (SetItem item : itemsAt(path)) {
            if (items.size() == Draft.MOST_ITEMS) {
                throw refusal("too-many", place, Draft.MOST_ITEMS);
            }
            items.add(new StoredSet.Item(item.path(), words));
            words = "";
        }
    }

    private List<SetItem> itemsAt(String path) throws Refusal {
        try {
            List<SetItem> found =
                    path.length() > LONGEST_LINK ? List.of() : site.sets().itemsAt(path);
            if (found.isEmpty()) {
                throw refusal("no-item", place);
            }
            return found;
        } catch (HttpError error) {
            if (!error.isClientsFault()) {
                throw error;
            }
            throw new Refusal(
                    Message.of("sets.form.unopened", place, error.title()), error.message(), quote, null, List.of());
        }
    }

    /** A link without this server's host and prefix. */
    private String path(String link) throws Refusal {
        Matcher whole = WITH_HOST.matcher(link);
        String path = link;
        if (whole.matches()) {
            if (!request.isThisServer(whole.group(1))) {
                throw refusal(link.contains("//") || whole.group(1).contains(".") ? "other-server" : "no-item", place);
            }
            path = whole.group(2);
        }
        String base = request.urls().base();
        return path.startsWith(base + "/") ? path.substring(base.length()) : path;
    }

    private Refusal refusal(String key, Object... arguments) {
        return new Refusal(
                Message.of("sets.form." + key, arguments),
                Message.of("sets.form." + key + ".mend"),
                quote,
                null,
                List.of());
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static String shortened(String text) {
        return length(text) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}
