/** Six squares on squared paper: how they are read, rolled over, drawn and taught, for every puzzle that folds them. */
@NullMarked
package dicelab.paper;

import org.jspecify.annotations.NullMarked;
