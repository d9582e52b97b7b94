/** What every puzzle offers to the pages, the commands and the diagnosis. */
@NullMarked
package dicelab.puzzle;

import org.jspecify.annotations.NullMarked;
