/** Servlets, forms and rendering. */
@NullMarked
package dicelab.web;

import org.jspecify.annotations.NullMarked;
