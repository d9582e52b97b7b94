/** The geometry of a die: its sides, the directions it rolls in, and its 24 orientations. */
@NullMarked
package dicelab.die;

import org.jspecify.annotations.NullMarked;
