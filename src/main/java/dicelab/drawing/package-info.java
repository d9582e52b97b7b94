/** SVG for nets and cubes, and the figures that hold them. */
@NullMarked
package dicelab.drawing;

import org.jspecify.annotations.NullMarked;
