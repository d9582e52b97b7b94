package dicelab.input;

/**
 * One row of a paste: {@code marks label numbers note}, any of which may be missing. A row is a line, or the part of
 * one that a printed list or a {@code <br>} sets apart. {@link RowCursor} fills the same object for each row in turn.
 */
final class Row {
    static final int NOWHERE = -1;

    /** So many numbers in a row are data, whatever words stand around them. */
    static final int SURELY_DATA = 5;

    private static final int WORDS_IN_A_HEADING = 4;

    final byte[] text;
    int line;
    int from;

    /** How many numbers it has, flawed ones included; 0 for a blank row or a row of words. */
    int count;

    /** The values of its first, smallest and largest numbers. */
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

    /** Where the first number among its words starts. */
    int numberInWords;

    /** Where an input may start among its words, as in "input 5". Only reading on from there can tell. */
    int inputInWords;

    /** Whether its words hold enough numbers in a row to be a whole input. */
    boolean hasDataInWords;

    /** The letter, in lower case, that a label such as "N =" gives the first number; otherwise 0. */
    int name;

    int noteFrom;
    int noteTo;
    boolean noteHasNumbers;

    /** Whether a comment mark starts the note, which makes it sure that the numbers are not the start of a sentence. */
    boolean noteIsComment;

    /** Whether the note says what the number means, or goes on with a sentence: "1 = east", "2 of them are blocked". */
    boolean noteExplains;

    /** Whether it has comment marks, quotes, brackets or tags. */
    boolean marked;

    /** Where the first two numbers that only a comma parts start and end, and whether others are parted otherwise. */
    int commaFrom;

    int commaTo;
    boolean otherSeparator;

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
        numberInWords = NOWHERE;
        inputInWords = NOWHERE;
        hasDataInWords = false;
        name = 0;
        flawFrom = NOWHERE;
        noteFrom = NOWHERE;
        noteHasNumbers = false;
        noteIsComment = false;
        noteExplains = false;
        marked = false;
        commaFrom = NOWHERE;
        otherSeparator = false;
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

    /** As in "1,5 2", where the comma may have been meant as a decimal point. */
    boolean mixesSeparators() {
        return commaFrom != NOWHERE && otherSeparator;
    }

    boolean hasWords() {
        return words > 0;
    }

    /** Whether it holds more than marks. */
    boolean saysAnything() {
        return count > 0 || hasWords();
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
        return count >= SURELY_DATA || (count > 1 && isBare());
    }

    /** Whether it is one value with its name, such as "K = 9". */
    boolean isNamedValue() {
        return count == 1 && name != 0;
    }

    /** Whether it is a title such as "Example 2", under which another input starts. */
    boolean isNumberedTitle() {
        return count == 0 && numberInWords != NOWHERE && shortHeading().announcesInput();
    }

    Heading heading() {
        return hasWords() ? Heading.of(text, wordsFrom, wordsTo) : Heading.NONE;
    }

    /** The same, if the row is too short to be a sentence that only mentions an input or an output. */
    Heading shortHeading() {
        return words <= WORDS_IN_A_HEADING ? heading() : Heading.NONE;
    }

    /** All that it says. */
    Place whole() {
        return count == 0
                ? words()
                : new Place(text, line, hasWords() ? wordsFrom : numbersFrom, hasNote() ? noteTo : numbersTo);
    }

    Place words() {
        return new Place(text, line, wordsFrom, wordsTo);
    }

    Place note() {
        return new Place(text, line, noteFrom, noteTo);
    }

    Place numbers() {
        return new Place(text, line, numbersFrom, numbersTo);
    }
}
