package dicelab.puzzle;

import dicelab.Internal;
import java.util.Optional;

/** Keeps one part of the rules out of play, so that a mistake in it cannot show, whatever that mistake is. */
@Internal
public interface Isolation {

    /** As much of a run as leaves that part out. Empty if none of it does. */
    Optional<Printout> within(Printout printout);

    /** An input, small enough to paste, all of which leaves it out. */
    Input input();
}
