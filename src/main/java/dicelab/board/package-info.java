/** A board, a die on it and their pictures, for every puzzle that rolls. It knows no puzzle's rules or words. */
@NullMarked
package dicelab.board;

import org.jspecify.annotations.NullMarked;
