package dicelab.web.sets;

import dicelab.input.Refusal;
import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The form of a set.
 *
 * @param focus the id of the field to begin in, or of the one at fault
 * @param last the URL of the set that this browser saved last, where that is worth offering
 * @param afresh the URL that puts the item just added in a new set instead
 */
record EditPage(
        Draft draft,
        List<Row> rows,
        String focus,
        @Nullable FormError error,
        @Nullable String last,
        @Nullable String afresh)
        implements Page {
    record Row(int number, String caption, Message name) {}

    static EditPage of(Site site, Draft draft, String focus, @Nullable FormError error) {
        List<Row> rows = new ArrayList<>();
        for (StoredSet.Item item : draft.rows()) {
            rows.add(new Row(rows.size() + 1, item.caption(), name(site, item.path(), error)));
        }
        return new EditPage(draft, rows, focus, error, null, null);
    }

    /** A form must come back even when the store cannot say what its items are. */
    private static Message name(Site site, String path, @Nullable FormError error) {
        try {
            return site.sets().name(path);
        } catch (HttpError storeDown) {
            if (error == null) {
                throw storeDown;
            }
            return Message.of("sets.page.text", path);
        }
    }

    EditPage offering(@Nullable String lastSet, @Nullable String newSet) {
        return new EditPage(draft, rows, focus, error, lastSet, newSet);
    }

    /** The rows' paths, in one field. */
    public String paths() {
        return draft.rows().stream().map(StoredSet.Item::path).collect(Collectors.joining(" "));
    }

    public Message limits() {
        return Message.of("sets.form.limits", Draft.MOST_ITEMS, Draft.LONGEST_TITLE, Draft.LONGEST_CAPTION);
    }

    public boolean isAtFault(String field) {
        Refusal refusal = error == null ? null : error.refusal();
        return refusal != null && focus.equals(field);
    }

    @Override
    public String template() {
        return "sets/edit";
    }

    @Override
    public Message title() {
        return Message.of(rows.isEmpty() ? "sets.form.new" : "sets.form.edit");
    }

    @Override
    public @Nullable String returnedForm() {
        return error == null || draft.lines().tooLong() ? null : "set-form";
    }
}
