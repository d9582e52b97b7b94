/** Permalinks in SQL. */
@NullMarked
package dicelab.store;

import org.jspecify.annotations.NullMarked;
