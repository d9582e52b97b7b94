package dicelab.web.result;

import dicelab.web.site.ResultStep;
import dicelab.web.site.ViewOption;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a projector holds back until {@link ViewOption#SHOW} names it. */
enum HeldBack {
    /** The faces' small numbers, which from the back of a room pass for their values. */
    NUMBERS,
    /** The starts' totals and the best of them, which the class is to predict. The faces' labels name the starts, and stay. */
    TOTALS;

    static HeldBack in(ResultStep at) {
        return at.solution().starts().isEmpty() ? NUMBERS : TOTALS;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isHidden(ResultStep at, @Nullable String view) {
        return ResultViews.PRESENT.equals(view)
                && in(at) == this
                && !at.choices().get(ViewOption.SHOW).contains(id());
    }
}
