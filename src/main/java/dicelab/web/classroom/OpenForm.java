package dicelab.web.classroom;

import com.github.benmanes.caffeine.cache.Ticker;
import dicelab.classroom.ClassLimits;
import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classes;
import dicelab.classroom.Classroom;
import dicelab.store.Ids;
import dicelab.store.StoredClass;
import dicelab.store.StoredSet;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.http.Reply;
import dicelab.web.http.WriteLimit;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens a class: an empty one, or one that starts with a set or with a step of a result. */
final class OpenForm {
    /** So that a runaway script does not use up the server's classes at once. */
    private static final int A_MINUTE = 120;

    private final Site site;
    private final Classes classes;
    private final ClassAccess access;
    private final WriteLimit limit = new WriteLimit(Ticker.systemTicker(), A_MINUTE);

    /** {@code carried} are the fields that say what the class starts with, which {@code starts} puts in words. */
    record OpenPage(
            String typed,
            int longest,
            Map<String, String> carried,
            @Nullable Message starts,
            long days,
            boolean deleted,
            @Nullable FormError error)
            implements Page {

        @Override
        public String template() {
            return "classroom/open";
        }

        @Override
        public Message title() {
            return Message.of("classroom.open.title");
        }
    }

    OpenForm(Site site, Classes classes, ClassAccess access) {
        this.site = site;
        this.classes = classes;
        this.access = access;
    }

    Reply form(PageRequest request) {
        return render(request, request.query(), null);
    }

    Reply open(PageRequest request) {
        ClassAccess.requireOwnPage(request);
        Fields form = request.form();
        try {
            return open(request, form.text("title").orElse(""), setId(form), result(form));
        } catch (ClassRefusal refusal) {
            return render(request, form, FormError.of(ClassServlet.errorOf(refusal)));
        }
    }

    /** Next term's class: the same set, a new key and code, and no one in it. */
    Reply again(PageRequest request) {
        StoredClass old = access.teacher(request).state();
        return open(
                request,
                request.form().text("title").orElse(old.title()),
                Optional.ofNullable(old.set()),
                Optional.empty());
    }

    /** Whatever may have to wait comes before the class is made, since the route would then be run again. */
    private Reply open(PageRequest request, String title, Optional<String> setId, Optional<ResultStep> result) {
        Optional<StoredSet> set = setId.map(site.sets()::load);
        Optional<StoredClass.Shown> first = result.map(at -> Showing.of(at, 0, ""))
                .or(() -> set.filter(found -> !found.items().isEmpty()).map(found -> Showing.item(site, found, 1)));
        limit.count(request.client());
        String key = classes.open(title, setId.flatMap(Ids::normalize).orElse(null));
        Classroom room = classes.withKey(key).orElseThrow(ClassRefusal::noClass);
        access.trust(request, room);
        first.ifPresent(room::show);
        return request.redirect(request.urls().classes().teacher(key));
    }

    private Reply render(PageRequest request, Fields fields, @Nullable FormError error) {
        Map<String, String> carried = new LinkedHashMap<>();
        Message starts = null;
        String title = "";
        ResultStep at = result(fields).orElse(null);
        if (at != null) {
            carried.putAll(at.urls(request).fieldsBesideStep(null));
            carried.put("result", at.id());
            carried.put("step", Integer.toString(at.step()));
            starts = Message.of(
                    "classroom.open.result",
                    PuzzleLinks.nameOf(at.puzzle()),
                    at.solution().summary(),
                    at.step());
            title = PuzzleLinks.nameOf(at.puzzle()).in(request.language());
        }
        String setId = setId(fields).orElse(null);
        if (setId != null) {
            title = site.sets().load(setId).title();
            carried.put("set", setId);
            starts = Message.of("classroom.open.set", title);
        }
        return site.render(
                request,
                new OpenPage(
                        fields.text("title").orElse(title),
                        ClassLimits.TITLE,
                        carried,
                        starts,
                        classes.lifetime().toDays(),
                        fields.text("deleted").isPresent(),
                        error));
    }

    private static Optional<String> setId(Fields fields) {
        return fields.text("set").map(String::strip).filter(id -> !id.isEmpty());
    }

    private Optional<ResultStep> result(Fields fields) {
        return fields.text("result").map(id -> ResultStep.of(id, fields, site));
    }
}
