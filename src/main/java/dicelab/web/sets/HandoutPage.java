package dicelab.web.sets;

import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.SetUrls;
import dicelab.web.site.Site;
import java.util.List;

/** A whole set on paper. It shows what the projector first shows of each item: no totals, and no answer unfolded. */
record HandoutPage(Message title, SetUrls links, String link, List<Part> parts) implements Page {
    record Part(String caption, ItemViews.ItemView item) {}

    static HandoutPage of(PageRequest request, Site site) {
        StoredSet set = site.sets().load(request.id());
        SetUrls links = request.urls().set(request.id());
        ItemViews views = new ItemViews(request);
        List<Part> parts = set.items().stream()
                .map(item -> new Part(item.caption(), views.of(site.sets().item(item.path()))))
                .toList();
        return new HandoutPage(
                Message.of("sets.page.text", set.title()), links, request.shareable(links.page()), parts);
    }

    @Override
    public String template() {
        return "sets/handout";
    }
}
