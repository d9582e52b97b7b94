package dicelab.input;

/**
 * The numbers of stored text: digits with no leading zero, one space between two numbers, and LF after each line. It
 * uses nothing of the reader of pastes, so that no change to a heuristic can change what an old link shows.
 */
final class CanonicalNumbers implements NumberSource {
    private static final int MOST_DIGITS = 10;

    private final byte[] text;
    private int position;
    private int line = 1;

    /** The shape of the current part, and how much of it has been read. */
    private int records;

    private int width = 1;
    private int lineWidth = 1;
    private int takenInLine;
    private int takenInPart;

    /** Where the last number starts. A space or a line end, just before the position, ends it. */
    private int from;

    CanonicalNumbers(byte[] text) {
        this.text = text;
    }

    <T> T readAll(Grammar<T> grammar) throws Refusal {
        T input = grammar.read(new Numbers(this));
        if (position < text.length || takenInLine > 0) {
            throw notCanonical(position);
        }
        return input;
    }

    @Override
    public void header(String key, String names) {
        start(1, names.length(), names.length());
    }

    @Override
    public void records(String key, Place promise, int records, int width) {
        start(records, width, width);
    }

    @Override
    public void list(String key, Place promise, int count) {
        start(count, 1, count);
    }

    @Override
    public int room() {
        return Math.min(records, (text.length - position) / (2 * width) + 1);
    }

    @Override
    public int next(String key, int min, int max) throws Refusal {
        int at = position;
        long value = 0;
        while (at < text.length && text[at] >= '0' && text[at] <= '9') {
            value = value * 10 + text[at++] - '0';
        }
        int digits = at - position;
        if (digits != 1 && (digits == 0 || digits > MOST_DIGITS || text[position] == '0')) {
            throw notCanonical(position);
        }
        boolean endsLine = ++takenInLine == lineWidth;
        if (at == text.length || text[at] != (endsLine ? '\n' : ' ')) {
            throw notCanonical(at);
        }
        from = position;
        position = at + 1;
        if (endsLine) {
            takenInLine = 0;
            line++;
        }
        if (value < min || value > max) {
            throw place().refusal(key, min, max, takenInPart / width + 1);
        }
        takenInPart++;
        return (int) value;
    }

    @Override
    public Place place() {
        int to = Math.max(0, position - 1);
        return new Place(text, position > 0 && takenInLine == 0 ? line - 1 : line, from, to);
    }

    private void start(int records, int width, int lineWidth) {
        this.records = records;
        this.width = width;
        this.lineWidth = lineWidth;
        takenInPart = 0;
    }

    private Refusal notCanonical(int at) {
        return new Place(text, line, at, at).refusal("input.refusal.canonical");
    }
}
