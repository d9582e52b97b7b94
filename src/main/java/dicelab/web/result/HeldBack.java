package dicelab.web.result;

import dicelab.web.site.ResultStep;
import dicelab.web.site.ViewOption;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a projector holds back until {@link ViewOption#SHOW} names it. */
enum HeldBack {
    /** The faces' small numbers, which from the back of a room pass for their values. */
    NUMBERS,
    /** The starts' totals and the best of them, which the class is to predict. The faces' labels name the starts, and stay. */
    TOTALS;

    static Optional<HeldBack> in(ResultStep at) {
        if (!at.solution().starts().isEmpty()) {
            return Optional.of(TOTALS);
        }
        return at.solution().numbersFaces() ? Optional.of(NUMBERS) : Optional.empty();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isHidden(ResultStep at, @Nullable String view) {
        return ResultViews.PRESENT.equals(view)
                && in(at).equals(Optional.of(this))
                && !at.choices().get(ViewOption.SHOW).contains(id());
    }
}
