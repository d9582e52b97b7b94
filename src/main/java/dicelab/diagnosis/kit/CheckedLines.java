package dicelab.diagnosis.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The lines of a runs file. Each after the header starts with the CRC-32 of the texts of all the lines so far, so that
 * a change is found at its own line. That guards against accidents: anyone can write a file that passes.
 */
final class CheckedLines {
    private static final String FORMAT = "dicelab-runs ";
    private static final String HEADER = FORMAT + 1;
    private static final String END = "end";
    private static final int CHECK_LENGTH = 9;

    private final String text;
    private final CRC32 sum = new CRC32();
    private int position;
    private int number;

    /** Starts to read a file, past its header. */
    CheckedLines(String text) throws Refusal {
        this.text = text.stripTrailing();
        String header = nextLine();
        if (HEADER.startsWith(header) && atEnd()) {
            throw refusal(header.isEmpty() ? "empty" : "cut");
        }
        if (!header.equals(HEADER)) {
            throw refusal(header.matches(FORMAT + "[0-9]{1,9}") ? "newer" : "foreign");
        }
    }

    static byte[] write(List<String> texts) {
        CRC32 sum = new CRC32();
        StringBuilder file = new StringBuilder(HEADER + "\n");
        Stream.concat(texts.stream(), Stream.of(END))
                .forEach(each -> file.append(check(sum, each)).append(each).append('\n'));
        return file.toString().getBytes(UTF_8);
    }

    /** The next line's text, or none once the last line has proved the file whole. */
    Optional<String> next() throws Refusal {
        if (atEnd()) {
            throw refusal("cut");
        }
        String line = nextLine();
        String rest = line.substring(Math.min(CHECK_LENGTH, line.length()));
        if (!line.startsWith(check(sum, rest))) {
            throw refusal(atEnd() && !rest.equals(END) ? "cut" : "edited");
        }
        if (!rest.equals(END)) {
            return Optional.of(rest);
        }
        if (!atEnd()) {
            nextLine();
            throw refusal("surplus");
        }
        return Optional.empty();
    }

    /** Refuses the file at the line that was read last, whose number is the message's first argument. */
    Refusal refusal(String reason, Object... details) {
        List<Object> arguments =
                Stream.concat(Stream.of(number), Stream.of(details)).toList();
        Message ownMend = Message.of("diagnosis.runs." + reason + ".mend");
        return new Refusal(
                new Message("diagnosis.runs." + reason, arguments),
                ownMend.exists() ? ownMend : Message.of("diagnosis.runs.mend"));
    }

    private boolean atEnd() {
        return position >= text.length();
    }

    private String nextLine() {
        int feed = text.indexOf('\n', position);
        int end = feed < 0 ? text.length() : feed;
        String line = text.substring(position, end).stripTrailing();
        position = end + 1;
        number++;
        return line;
    }

    private static String check(CRC32 sum, String text) {
        sum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue()) + " ";
    }
}
