package dicelab.web.sets;

import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.SetPlace;

/** A lesson's section or a mistake on the projector, as an item of a set. */
record SlidePage(SetPlace place, ItemViews.ItemView item) implements Page {
    @Override
    public String template() {
        return "sets/slide";
    }

    @Override
    public Message title() {
        return item.name();
    }

    @Override
    public Layout layout() {
        return Layout.BARE;
    }
}
