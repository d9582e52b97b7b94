package dicelab.web.classroom;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Solution;
import dicelab.store.StoredClass.Shown;
import dicelab.store.StoredSet;
import dicelab.web.http.Fields;
import dicelab.web.site.ResultStep;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import java.util.Optional;
import java.util.stream.Collectors;

/** Between what a class has on show, as it is stored, and the step of a result that pages draw. */
final class Showing {

    private Showing() {}

    /** Empty unless a result is on show. */
    static Optional<ResultStep> step(Site site, Shown shown) {
        String start = shown.start() == null ? "" : "&start=" + shown.start();
        Fields fields = Fields.ofQuery(shown.options() + "&step=" + shown.step() + start);
        return Optional.ofNullable(shown.result()).map(result -> ResultStep.of(result, fields, site));
    }

    static Shown of(ResultStep at, int item, String caption) {
        String options = at.choices().fields().entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining("&"));
        Solution.Start start = at.start();
        return new Shown(item, caption, at.id(), start == null ? null : start.name(), at.step(), options, null);
    }

    /** The item of a set with this number, from 1. */
    static Shown item(Site site, StoredSet set, int number) {
        StoredSet.Item item = set.items().get(number - 1);
        return of(site.sets().item(item.path()), number, item.caption());
    }

    static Shown of(SetItem shown, int item, String caption) {
        return shown instanceof SetItem.Result result
                ? of(result.at(), item, caption)
                : new Shown(item, caption, null, null, 0, "", shown.path());
    }

    static boolean canAsk(ResultStep at) {
        return at.puzzle().offers(Feature.PRACTICE) && !at.isLast();
    }
}
