package dicelab.web.classroom;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dicelab.classroom.Classroom;
import dicelab.store.StoredClass;
import dicelab.text.Language;
import dicelab.web.sets.ItemViews;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import org.jspecify.annotations.Nullable;

/** A whole class asks for the same stage in the same moment, so it is drawn once for each version of the class. */
final class SharedStages {
    private static final int MOST = 64;

    private final Site site;
    private final Cache<Key, Stage> drawn =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(MOST).build();

    private record Key(String id, long version, Language language, Urls urls) {}

    SharedStages(Site site) {
        this.site = site;
    }

    /** What everyone sees, up to a reveal. {@code at} is null unless a result is on show. */
    Stage of(PageRequest request, Classroom room, @Nullable ResultStep at) {
        StoredClass state = room.state();
        Key key = new Key(state.id(), state.version(), request.language(), request.urls());
        return drawn.get(key, unused -> draw(request, room, at));
    }

    private Stage draw(PageRequest request, Classroom room, @Nullable ResultStep at) {
        String path = room.state().shown().page();
        Integer question = room.state().question();
        if (at == null) {
            return path == null
                    ? Stage.lobby()
                    : new Stage.Slide(
                            "slide", path, new ItemViews(request).of(site.sets().item(path)));
        }
        return question == null
                ? Stage.step(at, request.language())
                : Stage.asking(room, question, at, request.language());
    }
}
