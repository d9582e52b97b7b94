/**
 * The web app. {@link dicelab.web.WebApp} wires it; one servlet turns each request into a visit, finds its route, and
 * sends the reply that the route's page makes.
 */
@NullMarked
package dicelab.web;

import org.jspecify.annotations.NullMarked;
