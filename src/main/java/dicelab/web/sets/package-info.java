/** Sets: making and editing one, its page, its items on the projector, and its handout. */
@NullMarked
package dicelab.web.sets;

import org.jspecify.annotations.NullMarked;
