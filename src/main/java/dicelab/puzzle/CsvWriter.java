package dicelab.puzzle;

import dicelab.Internal;
import java.io.IOException;
import java.io.Writer;
import java.util.function.BiConsumer;

/** Writes rows of numbers and truth values, which need no quoting, in pieces of a few kilobytes. */
public final class CsvWriter {
    private static final int PIECE = 8192;

    private final Writer out;
    private final StringBuilder piece = new StringBuilder(2 * PIECE);

    public CsvWriter(Writer out, String header) {
        this.out = out;
        piece.append(header).append('\n');
    }

    /** Writes a row for each step. Its number, from 1, comes before these {@code columns}. */
    @Internal
    public static <S> void writeSteps(Writer out, String columns, Iterable<S> steps, BiConsumer<CsvWriter, S> fields)
            throws IOException {
        CsvWriter csv = new CsvWriter(out, "step," + columns);
        int number = 0;
        for (S step : steps) {
            fields.accept(csv.field(++number), step);
            csv.endRow();
        }
        csv.flush();
    }

    public CsvWriter field(int value) {
        piece.append(value).append(',');
        return this;
    }

    @Internal
    public CsvWriter field(long value) {
        piece.append(value).append(',');
        return this;
    }

    public CsvWriter field(boolean value) {
        piece.append(value).append(',');
        return this;
    }

    /** Ends a row that has at least one field. */
    public void endRow() throws IOException {
        piece.setCharAt(piece.length() - 1, '\n');
        if (piece.length() >= PIECE) {
            flush();
        }
    }

    /** Hands the finished rows to the writer, which stays open. */
    public void flush() throws IOException {
        out.append(piece);
        piece.setLength(0);
    }
}
