package dicelab.web.sets;

import dicelab.input.Refusal;
import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.PageRequest;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes and edits sets. Every change is stored as a new set, so nothing is lost on leaving the page, and Back undoes it.
 * A cookie names the last one, which is the set that "add to a set" adds to.
 */
record SetForm(Site site) {
    private static final String LAST = "set";
    private static final Duration REMEMBERED = Duration.ofDays(30);
    private static final Pattern ROW_CHANGE = Pattern.compile("(up|down|remove)([1-9][0-9]?)");

    /** A new set; or, with {@code add}, the last one with that item at its end. Nothing is stored yet. */
    Reply begin(PageRequest request) {
        Optional<String> add = request.query().text("add");
        Optional<String> last = request.cookie(LAST).filter(this::exists);
        Draft draft = Draft.titled(Message.of("sets.form.untitled").in(request.language()));
        if (add.isEmpty()) {
            String link = last.map(id -> request.urls().set(id).page()).orElse(null);
            return personal(request, EditPage.of(site, draft, "", null).offering(link, null));
        }
        List<SetItem> added = site.sets().itemsAt(add.get());
        if (added.isEmpty()) {
            throw HttpError.badParameter("add", Message.of("sets.form.addable"));
        }
        boolean continues = last.isPresent() && request.query().text("new").isEmpty();
        if (continues) {
            draft = Draft.of(site.sets().load(last.get()));
        }
        List<StoredSet.Item> rows = new ArrayList<>(draft.rows());
        rows.add(new StoredSet.Item(added.get(0).path(), ""));
        EditPage page = EditPage.of(site, draft.with(rows), "caption" + rows.size(), null);
        return personal(request, page.offering(null, continues ? request.urls().addToSet(add.get()) + "&new" : null));
    }

    Reply edit(PageRequest request) {
        Draft draft = Draft.of(site.sets().load(request.id()));
        boolean asLines = request.query().text("lines").isPresent();
        return site.render(request, EditPage.of(site, asLines ? draft.asLines() : draft, "", null));
    }

    Reply submit(PageRequest request) {
        Optional<String> plan = request.form().text("plan");
        if (plan.isPresent()) {
            String id = site.sets().save(request, ReadySets.of(request, site, plan.get()));
            return request.redirect(request.urls().set(id).page());
        }
        String change = request.form().text("change").orElse("");
        Draft draft = Draft.of(request.form());
        Matcher row = ROW_CHANGE.matcher(change);
        String after = change.equals("lines") ? "?lines" : change.isEmpty() ? null : "#more";
        if (row.matches() && Integer.parseInt(row.group(2)) <= draft.rows().size()) {
            List<StoredSet.Item> rows = new ArrayList<>(draft.rows());
            after = "#item" + (change(rows, row.group(1), Integer.parseInt(row.group(2)) - 1) + 1);
            draft = draft.with(rows);
            if (rows.isEmpty() && draft.lines().text().isBlank()) {
                return site.render(request, EditPage.of(site, draft, "items", null));
            }
        }
        DraftReader reader = new DraftReader(request, site);
        try {
            String id =
                    site.sets().save(request, reader.read(draft, request.form().bytes("items")));
            String next = after == null
                    ? request.urls().set(id).page()
                    : request.urls().set(id).edit() + after;
            return request.redirect(next)
                    .withHeader(
                            "Set-Cookie",
                            request.newCookie(LAST, id, request.urls().sets(), REMEMBERED));
        } catch (Refusal refusal) {
            return site.render(request, EditPage.of(site, draft, reader.field(), FormError.of(refusal)));
        } catch (HttpError error) {
            return site.render(request, EditPage.of(site, draft, "", FormError.of(error)));
        }
    }

    /** Gives the index to look at afterwards. */
    private static int change(List<StoredSet.Item> rows, String how, int index) {
        if (how.equals("remove")) {
            rows.remove(index);
            return Math.max(0, index - 1);
        }
        int other = Math.max(0, Math.min(rows.size() - 1, how.equals("up") ? index - 1 : index + 1));
        Collections.swap(rows, index, other);
        return other;
    }

    private boolean exists(String id) {
        return HttpError.ifFound(() -> site.sets().load(id))
                .filter(set -> !set.items().isEmpty())
                .isPresent();
    }

    private Reply personal(PageRequest request, EditPage page) {
        return site.render(request, page).withHeader("Cache-Control", "private, no-cache");
    }
}
