/** For any puzzle: compares outputs, matches mistakes, shrinks failures and builds test packs. */
@NullMarked
package dicelab.diagnosis;

import org.jspecify.annotations.NullMarked;
