package dicelab.diagnosis.output;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a program said as it crashed.
 *
 * @param message the line that names the error, as a quote; empty if there is none
 * @param frames the places that the trace names, the deepest first
 */
@Internal
public record Crash(CrashCause cause, String message, List<Frame> frames) {
    /** A trace is at the end of an output, or at its start where the streams were buffered apart. */
    private static final int READ_AT_AN_END = 12_000;

    private static final int LONGEST_LINE = 400;

    private static final Pattern ERROR = Pattern.compile("(?<![\\w.$])[\\w.$]*(?:Error|Exception)(?:: .*)?$");
    private static final Pattern PYTHON_FRAME = Pattern.compile("File \"(.*)\", line (\\d{1,7})");
    private static final Pattern OTHER_FRAME = Pattern.compile("\\.(?:java|kt|[cm]?js|c|cc|cpp|cxx):(\\d{1,7})");

    /** The frames of a language's own library, and of the launcher that runs a class. */
    private static final Pattern LIBRARY =
            Pattern.compile("at (?:java|javax|jdk|sun|kotlin|dicelab)[./]|node:|\\(internal/"
                    + "|node_modules|[\\\\/][Ll]ib[\\\\/]|<frozen |/usr/include|sanitizer|sysdeps|/csu/");

    /**
     * One place in a trace.
     *
     * @param file without its folder
     * @param text the line of source, where the trace quotes it; else empty
     */
    public record Frame(String file, int line, String text, boolean inLibrary) {}

    /** Empty if the text shows no sign of a crash. */
    public static Optional<Crash> in(String text) {
        String ends = text.length() <= 2 * READ_AT_AN_END
                ? text
                : text.substring(0, READ_AT_AN_END) + "\n" + text.substring(text.length() - READ_AT_AN_END);
        List<String> lines = ends.lines()
                .map(line ->
                        line.substring(0, Math.min(line.length(), LONGEST_LINE)).strip())
                .toList();
        // Of errors that caused one another, the last is the one to mend.
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher error = ERROR.matcher(lines.get(i));
            if (mayNameAnError(lines.get(i)) && error.find()) {
                Optional<CrashCause> cause = CrashCause.in(error.group()).or(() -> CrashCause.in(ends));
                int from = lines.get(i).startsWith("Caused by") ? i : 0;
                return cause.map(known -> new Crash(known, quote(error.group()), frames(lines, from)));
            }
        }
        List<Frame> frames = frames(lines, 0);
        return CrashCause.in(ends)
                .filter(cause -> !frames.isEmpty() || cause.standsAlone())
                .map(cause -> new Crash(
                        cause,
                        quote(lines.stream().filter(cause::isIn).findFirst().orElse("")),
                        frames));
    }

    /** Of a program that is known to have crashed. */
    public static Crash of(String errors, int status) {
        return in(errors).orElse(new Crash(CrashCause.ofStatus(status), "", List.of()));
    }

    /**
     * The deepest frame in the file of this name, or, where the name is empty, in any file that is no library's. A stack
     * runs out at any line, so for a recursion it is the call that repeats most.
     */
    public Optional<Frame> frameIn(String file) {
        List<Frame> own = frames.stream()
                .filter(frame ->
                        file.isEmpty() ? !frame.inLibrary() : frame.file().equals(file))
                .toList();
        return cause == CrashCause.RECURSION_TOO_DEEP
                ? own.stream().max(Comparator.comparingInt(frame -> Collections.frequency(own, frame)))
                : own.stream().findFirst();
    }

    /** Text that is short enough to show, and holds nothing that a terminal would obey. */
    public static String quote(String line) {
        return OutputTokens.quote(line, 0, line.length());
    }

    private static boolean mayNameAnError(String line) {
        return (line.contains("Error") || line.contains("Exception")) && !line.startsWith("at ");
    }

    private static List<Frame> frames(List<String> lines, int from) {
        List<Frame> python = new ArrayList<>();
        List<Frame> others = new ArrayList<>();
        for (int i = from; i < lines.size(); i++) {
            String line = lines.get(i);
            String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
            Matcher inPython = PYTHON_FRAME.matcher(line);
            Matcher inOther = OTHER_FRAME.matcher(line);
            if (inPython.lookingAt()) {
                boolean quoted = !next.startsWith("File \"") && !next.startsWith("[Previous") && !mayNameAnError(next);
                python.add(frame(line, inPython.group(1), inPython.group(2), quoted ? next : ""));
            } else if (inOther.find()) {
                // Node heads its trace with the place alone, and quotes the line under that.
                boolean quoted = inOther.end() == line.length()
                        && i + 2 < lines.size()
                        && lines.get(i + 2).startsWith("^");
                String path = line.substring(0, inOther.start(1) - 1);
                boolean named = path.startsWith("at ") && path.contains("(");
                others.add(frame(
                        line,
                        named ? path.substring(path.indexOf('(') + 1) : path,
                        inOther.group(1),
                        quoted ? next : ""));
            }
        }
        Collections.reverse(python);
        python.addAll(others);
        return List.copyOf(python);
    }

    private static Frame frame(String line, String path, String number, String text) {
        String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return new Frame(
                file,
                Integer.parseInt(number),
                quote(text),
                LIBRARY.matcher(line).find());
    }
}
