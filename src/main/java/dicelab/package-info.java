/** Dice Lab. The packages below are described in docs/architecture.md. */
@NullMarked
package dicelab;

import org.jspecify.annotations.NullMarked;
