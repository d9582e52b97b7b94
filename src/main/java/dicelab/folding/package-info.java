/** Folding a net (Baekjoon 2642): which number comes to lie opposite 1? */
@NullMarked
package dicelab.folding;

import org.jspecify.annotations.NullMarked;
