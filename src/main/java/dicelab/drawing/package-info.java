/**
 * Pictures as SVG, from plain values. A {@link dicelab.drawing.Net}, a {@link dicelab.drawing.Cube} or a {@link
 * dicelab.drawing.Grid} is drawn on a {@link dicelab.drawing.Panel}, and panels make a {@link dicelab.drawing.Figure}.
 * Colours and type sizes come from the classes in {@code styles/figure.css}, on a page and in the file
 * that a {@link dicelab.drawing.Picture} makes.
 */
@NullMarked
package dicelab.drawing;

import org.jspecify.annotations.NullMarked;
