/** Routing, uploads, limits, compression and caching. It knows nothing of dice. */
@NullMarked
package dicelab.web.http;

import org.jspecify.annotations.NullMarked;
