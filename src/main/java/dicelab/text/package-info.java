/** Messages as a key plus arguments, and their wording in Korean and English. */
@NullMarked
package dicelab.text;

import org.jspecify.annotations.NullMarked;
