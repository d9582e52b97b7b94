package dicelab.input;

/**
 * One row of a paste: {@code marks label numbers note}, any of which may be missing. A row is a line, or the part of
 * one that a printed list or a {@code <br>} sets apart. {@link Rows} fills the same object for each row in turn.
 */
final class Row {
    static final int NOWHERE = -1;

    /** So many numbers in a row are data, whatever words stand around them. */
    static final int MANY = 5;

    private static final int WORDS_IN_A_HEADING = 4;

    final byte[] text;
    int line;
    int from;

    /** How many numbers it has, flawed ones included; 0 for a blank row or a row of words. */
    int count;

    int first;
    int least;
    int most;
    int numbersFrom;
    int numbersTo;

    /** The first thing among the numbers that is not a plain number. */
    int flawFrom;

    int flawTo;

    /** The label, or all of a row of words. */
    int wordsFrom;

    int wordsTo;
    int words;

    int noteFrom;
    int noteTo;
    boolean noteHasNumbers;

    /** Whether a comment mark starts the note, which makes it sure that the numbers are not the start of a sentence. */
    boolean noteIsComment;

    /** Whether it has comment marks, quotes, brackets or tags. */
    boolean marked;

    /** How many times it was commented out. */
    int comments;

    Row(byte[] text) {
        this.text = text;
    }

    void clear(int line, int from) {
        this.line = line;
        this.from = from;
        count = 0;
        words = 0;
        flawFrom = NOWHERE;
        noteFrom = NOWHERE;
        noteHasNumbers = false;
        noteIsComment = false;
        marked = false;
        comments = 0;
    }

    /** Keeps the first flaw only. */
    void flaw(int start, int end) {
        if (flawFrom == NOWHERE) {
            flawFrom = start;
            flawTo = end;
        }
    }

    boolean isFlawed() {
        return flawFrom != NOWHERE;
    }

    boolean hasWords() {
        return words > 0;
    }

    boolean hasNote() {
        return noteFrom != NOWHERE;
    }

    /** Whether it holds numbers, and no word that could give them another meaning. */
    boolean isBare() {
        return count > 0 && !hasWords() && !isFlawed() && (!hasNote() || noteIsComment);
    }

    /** Whether it can only be data: a title, a date or a sentence has a few numbers among words. */
    boolean isData() {
        return count >= MANY || (count > 1 && isBare());
    }

    Heading heading() {
        return hasWords() ? Heading.of(text, wordsFrom, wordsTo) : Heading.NONE;
    }

    /** The same, if the row is too short to be a sentence that only mentions an input or an output. */
    Heading shortHeading() {
        return words <= WORDS_IN_A_HEADING ? heading() : Heading.NONE;
    }

    /** Where its label, or else its numbers, start. */
    int start() {
        return hasWords() ? wordsFrom : numbersFrom;
    }

    /** Where its numbers, and any note after them, end. */
    int end() {
        return hasNote() ? noteTo : numbersTo;
    }

    Place words() {
        return new Place(text, line, wordsFrom, wordsTo);
    }

    Place numbers() {
        return new Place(text, line, numbersFrom, numbersTo);
    }
}
