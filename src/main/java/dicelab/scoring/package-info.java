/** The scoring puzzle: a die that steers itself over a board, and scores the regions that it lands on. */
@NullMarked
package dicelab.scoring;

import org.jspecify.annotations.NullMarked;
