/** Cube nets (Baekjoon 1917): which of three shapes fold into a cube? */
@NullMarked
package dicelab.nets;

import org.jspecify.annotations.NullMarked;
