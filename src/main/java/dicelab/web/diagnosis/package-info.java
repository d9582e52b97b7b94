/** The forms that take a program's output, and the page of its diagnosis. */
@NullMarked
package dicelab.web.diagnosis;

import org.jspecify.annotations.NullMarked;
