/** The home page, each puzzle's page, and the forms that make a link from an input. */
@NullMarked
package dicelab.web.input;

import org.jspecify.annotations.NullMarked;
