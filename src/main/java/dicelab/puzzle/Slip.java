package dicelab.puzzle;

import org.jspecify.annotations.Nullable;

/**
 * The first place at which a model's state is wrong, which may be long before its output is.
 *
 * @param step as in a {@link Trace}: 0 is before the first
 * @param start the name of the {@link Solution.Start} that the step belongs to, in a puzzle that has several
 */
public record Slip(int step, @Nullable String start, Exhibit exhibit) {}
