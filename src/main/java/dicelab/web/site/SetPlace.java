package dicelab.web.site;

import dicelab.Internal;
import dicelab.store.StoredSet;
import dicelab.web.http.HttpError;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The item of a set that is on the projector, and the ways to its neighbours. Items are numbered from 1. */
@Internal
public record SetPlace(String id, StoredSet set, int number, SetUrls links) {
    public static SetPlace of(PageRequest request, Site site, String id, long number) {
        StoredSet set = site.sets().load(id);
        if (number < 1 || number > set.items().size()) {
            throw HttpError.notFound("no-item", set.items().size());
        }
        String canonical = Permalinks.canonical(id);
        return new SetPlace(canonical, set, (int) number, request.urls().set(canonical));
    }

    /** The place that a result's {@code set} and {@code item} name, if they do. */
    public static Optional<SetPlace> inQuery(PageRequest request, Site site) {
        return request.query()
                .text("set")
                .map(id -> of(request, site, id, request.query().number("item").orElse(1)));
    }

    /** The same step, whose links on the projector all keep this place. */
    public ResultStep keptBy(ResultStep at) {
        return at.with(at.choices().carrying("set", id).carrying("item", String.valueOf(number)));
    }

    public StoredSet.Item item() {
        return set.items().get(number - 1);
    }

    public int count() {
        return set.items().size();
    }

    public @Nullable String previous() {
        return number == 1 ? null : links.item(number - 1);
    }

    public @Nullable String next() {
        return number == count() ? null : links.item(number + 1);
    }
}
