package dicelab.puzzle;

import dicelab.Internal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.IntBinaryOperator;

/** Writes lines of numbers in canonical form (single spaces, LF), buffered, and without making a string for each. */
public final class NumberWriter {
    /** A space, the digits of the largest int, and a line end. */
    private static final int LONGEST_NUMBER = 12;

    private final OutputStream out;
    private final byte[] buffer = new byte[8192];
    private int length;
    private boolean lineStarted;

    /** Something that can be written as lines of numbers. */
    @FunctionalInterface
    public interface Source {
        void writeTo(NumberWriter out) throws IOException;
    }

    public NumberWriter(OutputStream out) {
        this.out = out;
    }

    /** All that the source writes. */
    public static byte[] collect(Source source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            stream(source, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Sends all that the source writes to a stream, which stays open. */
    public static void stream(Source source, OutputStream out) throws IOException {
        NumberWriter writer = new NumberWriter(out);
        source.writeTo(writer);
        writer.flush();
    }

    /** Adds a number, which must not be negative, to the current line. */
    public NumberWriter number(int value) throws IOException {
        makeRoom();
        if (lineStarted) {
            buffer[length++] = ' ';
        }
        lineStarted = true;
        digits(value);
        return this;
    }

    /** Adds any token of ASCII, such as a word or a long number, to the current line. */
    @Internal
    public NumberWriter token(String token) throws IOException {
        String spaced = lineStarted ? " " + token : token;
        for (int i = 0; i < spaced.length(); i++) {
            makeRoom();
            buffer[length++] = (byte) spaced.charAt(i);
        }
        lineStarted = true;
        return this;
    }

    public void endLine() throws IOException {
        makeRoom();
        buffer[length++] = '\n';
        lineStarted = false;
    }

    /** Adds a line for each row of a table, whose numbers are asked for by row and column. */
    @Internal
    public void table(int rows, int columns, IntBinaryOperator numbers) throws IOException {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                number(numbers.applyAsInt(row, column));
            }
            endLine();
        }
    }

    /** Hands what is buffered to the stream. */
    public void flush() throws IOException {
        out.write(buffer, 0, length);
        length = 0;
    }

    private void makeRoom() throws IOException {
        if (length > buffer.length - LONGEST_NUMBER) {
            flush();
        }
    }

    private void digits(int value) {
        if (value >= 10) {
            digits(value / 10);
        }
        buffer[length++] = (byte) ('0' + value % 10);
    }
}
