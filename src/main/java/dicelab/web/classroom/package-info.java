/** The pages of a class: the teacher's, the projector's and the pupils'. */
@NullMarked
package dicelab.web.classroom;

import org.jspecify.annotations.NullMarked;
