/** Pictures as PNG and GIF. Nothing else in the product touches Java's graphics or the server's fonts. */
@NullMarked
package dicelab.drawing.raster;

import org.jspecify.annotations.NullMarked;
