/** What all pages share: the servlets' base, templates, language, permalinks, and the one class that writes URLs. */
@NullMarked
package dicelab.web.site;

import org.jspecify.annotations.NullMarked;
