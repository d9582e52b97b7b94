package dicelab.web.classroom;

import dicelab.store.StoredClass;
import dicelab.text.Language;
import dicelab.web.sets.ItemViews;
import dicelab.web.sets.ItemViews.ItemView;
import dicelab.web.site.PageRequest;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The items on show that are no results. A whole class asks for one at once, and there are few, so each is drawn once. */
final class Slides {
    private final Site site;
    private final Map<Key, ItemView> drawn = new ConcurrentHashMap<>();

    private record Key(String path, Language language, Urls urls) {}

    Slides(Site site) {
        this.site = site;
    }

    /** What a class sees while it has no result on show. */
    Stage stage(PageRequest request, StoredClass.Shown shown) {
        String path = shown.page();
        if (path == null) {
            return Stage.lobby();
        }
        SetItem item = site.sets().item(path);
        ItemViews views = new ItemViews(request);
        ItemView view = item instanceof SetItem.LessonSection || item instanceof SetItem.KnownMistake
                ? drawn.computeIfAbsent(new Key(path, request.language(), request.urls()), key -> views.of(item))
                : views.of(item);
        return new Stage.Slide("slide", path, view);
    }
}
