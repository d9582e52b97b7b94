/** The web app. {@link dicelab.web.WebApp} maps its servlets, each of which lists its own routes. */
@NullMarked
package dicelab.web;

import org.jspecify.annotations.NullMarked;
