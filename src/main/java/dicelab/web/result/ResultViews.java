package dicelab.web.result;

import dicelab.puzzle.Insert;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.Notices;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Preview;
import dicelab.web.site.ResultStep;
import dicelab.web.site.SetPlace;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows a result at one step: as a page, on a projector, in another site's frame, or as a fragment of any of these. */
final class ResultViews {
    static final String PRESENT = "present";
    static final String EMBED = "embed";

    private final Site site;

    /** Drawing more steps at once than there are cores would finish no sooner, and would starve the store's writer. */
    private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    /** The stepper alone, for a projector or a frame. */
    record BarePage(
            String template,
            Puzzle puzzle,
            Message title,
            Message summary,
            String choosers,
            Stepper stepper,
            @Nullable Insert insert,
            Urls.Result result,
            Sharing sharing,
            @Nullable SetPlace place)
            implements Page {

        @Override
        public Layout layout() {
            return Layout.BARE;
        }

        @Override
        public Preview preview() {
            return sharing.preview(stepper.scene().sentence());
        }
    }

    /** What the player needs to go to another step. {@code table} is null unless it asks for other rows too. */
    record Fragment(
            Message title, Stepper stepper, @Nullable StepTable table) implements Page {

        @Override
        public String template() {
            return "result/fragment";
        }

        @Override
        public Layout layout() {
            return Layout.FRAGMENT;
        }
    }

    ResultViews(Site site) {
        this.site = site;
    }

    Reply page(PageRequest request) {
        String view = view(request);
        SetPlace place = place(request, view);
        ResultStep at = step(request, place);
        Urls.Result urls = at.urls(request);
        if (view == null) {
            return Notices.forget(
                    request, urls.permalink(), draw(request, () -> ResultPage.of(request, at, at.title())));
        }
        Reply bare = draw(
                request,
                () -> new BarePage(
                        "result/" + view,
                        at.puzzle(),
                        at.title(),
                        at.solution().summary(),
                        Choosers.html(request, at, view),
                        Stepper.of(request, at, view),
                        at.solution().insert(request.language()).orElse(null),
                        urls,
                        Sharing.of(request, urls),
                        place));
        // Full screen lasts from one item of a set to the next by framing it.
        return view.equals(EMBED) || place != null ? bare.inAnyFrame() : bare;
    }

    Reply fragment(PageRequest request) {
        String view = view(request);
        SetPlace place = place(request, view);
        ResultStep at = step(request, place);
        boolean withTable = request.query().text("table").isPresent();
        return draw(
                request,
                () -> new Fragment(
                        at.title(), Stepper.of(request, at, view), withTable ? StepTable.of(request, at) : null));
    }

    private @Nullable SetPlace place(PageRequest request, @Nullable String view) {
        return PRESENT.equals(view) ? SetPlace.inQuery(request, site).orElse(null) : null;
    }

    private ResultStep step(PageRequest request, @Nullable SetPlace place) {
        ResultStep at = ResultStep.of(request, site);
        return place == null ? at : place.keptBy(at);
    }

    private Reply draw(PageRequest request, Supplier<Page> page) {
        cores.acquireUninterruptibly();
        try {
            return site.render(request, page.get());
        } finally {
            cores.release();
        }
    }

    /** Null for the whole page. */
    private static @Nullable String view(PageRequest request) {
        String view = request.query().text("view").orElse(null);
        if (view != null && !view.equals(PRESENT) && !view.equals(EMBED)) {
            throw HttpError.badParameter("view", List.of(PRESENT, EMBED));
        }
        return view;
    }
}
