/** Lessons, mistake pages, worksheets and practice. */
@NullMarked
package dicelab.web.teaching;

import org.jspecify.annotations.NullMarked;
