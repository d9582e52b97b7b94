package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import org.jspecify.annotations.Nullable;

/** The model of a page: a record, which its template reads as {@code page}. */
@Internal
public interface Page {

    /** What surrounds a page's own template. */
    enum Layout {
        /** The site's header and footer. */
        FRAMED,
        /** Nothing but the content, for a projector or another site's frame. */
        BARE,
        /** Only the language and the title: a script copies the content into a page that is open. */
        FRAGMENT
    }

    /** Its path under {@code WEB-INF/templates}, without {@code .html}. */
    String template();

    Message title();

    /** The puzzle that it is about, which its template reads as {@code puzzle}: a {@link PuzzleLinks}. */
    default @Nullable Puzzle puzzle() {
        return null;
    }

    default Preview preview() {
        Puzzle puzzle = puzzle();
        return new Preview(Message.of(puzzle == null ? "input.home.lead" : puzzle.id() + ".page.about"), null, null);
    }

    /** Why its form has come back, if it has. */
    default @Nullable FormError error() {
        return null;
    }

    /** The id of the form that has come back, which a change of language sends again. Null if that would lose text. */
    default @Nullable String returnedForm() {
        return null;
    }

    /** Whether a teacher shows it to a room, so that its type grows with the screen. */
    default boolean isProjected() {
        return false;
    }

    /** The URL that a browser without JavaScript loads every few seconds, to keep up with a class. */
    default @Nullable String refresh() {
        return null;
    }

    default Layout layout() {
        return Layout.FRAMED;
    }
}
