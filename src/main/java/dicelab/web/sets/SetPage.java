package dicelab.web.sets;

import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Preview;
import dicelab.web.site.SetItem;
import dicelab.web.site.SetUrls;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set's items, and what can be done with it. */
record SetPage(String id, Message title, SetUrls links, String link, List<Entry> entries) implements Page {
    /**
     * One item in the list.
     *
     * @param own the page that it was taken from
     * @param picture a result's
     */
    record Entry(
            String caption,
            Message name,
            String present,
            String own,
            @Nullable String picture) {}

    static SetPage of(PageRequest request, Site site) {
        StoredSet set = site.sets().load(request.id());
        SetUrls links = request.urls().set(request.id());
        List<Entry> entries = new ArrayList<>();
        for (StoredSet.Item stored : set.items()) {
            SetItem item = site.sets().item(stored.path());
            entries.add(new Entry(
                    stored.caption(),
                    item.name(),
                    links.item(entries.size() + 1),
                    request.urls().base() + stored.path(),
                    item instanceof SetItem.Result result
                            ? result.at().urls(request).in(request.language()).pictureFile()
                            : null));
        }
        return new SetPage(
                request.id(),
                Message.of("sets.page.text", set.title()),
                links,
                request.shareable(links.page()),
                entries);
    }

    @Override
    public String template() {
        return "sets/page";
    }

    @Override
    public Preview preview() {
        return new Preview(Message.of("sets.page.count", entries.size()), link, null);
    }
}
