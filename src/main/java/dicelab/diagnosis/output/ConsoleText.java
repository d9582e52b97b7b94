package dicelab.diagnosis.output;

import dicelab.Internal;
import dicelab.puzzle.Input;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An output, less the lines that are no part of its answer. A copy from a console also holds what the user typed and
 * what the shell or the IDE added. Linear in the text.
 *
 * @param printed what is left to compare
 * @param dbgLines the lines that begin with {@code dbg}, in which a program shows its state
 * @param echoesInput whether it held the whole input
 * @param fromConsole whether it held a prompt, or a line of an IDE's own
 */
@Internal
public record ConsoleText(String printed, String dbgLines, boolean echoesInput, boolean fromConsole) {
    private static final String DBG = "dbg";
    private static final Set<String> NOTHING = Set.of("none", "nothing", "없음");
    private static final int LONGEST_NOTHING = 20;

    /** A console's own lines come before the program starts or after it ends, so only this many are looked at. */
    private static final int LINES_AT_AN_END = 40;

    private static final int START_OF_A_LINE = 300;

    private static final String PROMPT = String.join(
            "|",
            "(?:\\([\\w.-]+\\) )?(?:PS )?[A-Z]:[\\\\/₩]",
            "(?:\\([\\w.-]+\\) )?\\[?[A-Za-z_][\\w.-]*@[\\w.-]+[: ].*[$%#]");

    /** An exit status other than 0 is left in, as the sign of a crash. */
    private static final Pattern CONSOLE_LINE = Pattern.compile(String.join(
            "|",
            "(?!.*(?:Error|Exception|rror:|:\\d+$|(?:code |코드: )-?[1-9]))(?:" + PROMPT
                    + "|\"[A-Z]:|/\\S+/(?:java|python|node))",
            "[$%>] (?:py|java|node|kotlin|g\\+\\+|gcc|\\./)|[$%]$|>>>|\\^[DZ]$|-{20,}$|=+ RESTART",
            "(?:\\.\\.\\.)?Pro(?:cess|gram) (?:finished with exit code|returned|exited with code) 0",
            "Process exited after .* return value 0|종료 코드 0\\(으\\)로",
            "\\[Running]|\\[Done] exited with code=0|\\[Finished in|=== Code Execution Successful",
            "Press (?:any key|ENTER)|To automatically close|계속하려면|이 창을 닫으려면|디버깅이 중지될 때",
            "Picked up _?JAVA|BUILD SUCCESSFUL|> Task :|\\d+ actionable task|Microsoft Windows \\[|\\(c\\) Microsoft"));

    /** Where the last line of an output has no line end, the next prompt follows it at once. */
    private static final Pattern BEFORE_A_PROMPT = Pattern.compile("([0-9][0-9 ]*+)(?:%$|" + PROMPT + ")");

    /** What a program wrote to its standard output. */
    public static ConsoleText ofRun(String text, Input input, OutputTokens right) {
        return read(text, input, right, false);
    }

    /** What a person copied from a console, or typed to say that there was nothing. */
    public static ConsoleText ofPaste(String text, Input input, OutputTokens right) {
        return read(text, input, right, true);
    }

    /** The lines of any text that begin with {@code dbg}. */
    public static String dbgLinesIn(String text) {
        StringBuilder dbgLines = new StringBuilder();
        if (text.contains(DBG) || text.contains("DBG")) {
            withoutDbgLines(text, dbgLines);
        }
        return dbgLines.toString();
    }

    private static String withoutDbgLines(String text, StringBuilder dbgLines) {
        return keep(text, (from, to) -> {
            if (!text.regionMatches(true, from, DBG, 0, DBG.length())) {
                return to;
            }
            dbgLines.append(text, from, to).append('\n');
            return from;
        });
    }

    private static ConsoleText read(String text, Input input, OutputTokens right, boolean pasted) {
        StringBuilder dbgLines = new StringBuilder();
        String rest = withoutDbgLines(text, dbgLines);
        if (OutputTokens.printed(rest, right).matches(right)) {
            return new ConsoleText(rest, dbgLines.toString(), false, false);
        }
        String own = pasted ? withoutConsoleLines(rest) : rest;
        String printed = withoutEcho(own, input);
        return new ConsoleText(
                pasted && saysNothing(printed, right) ? "" : printed,
                dbgLines.toString(),
                printed.length() < own.length(),
                own.length() < rest.length());
    }

    /** "None" may be Python's, and is taken for a phone's capital letter only where nothing should be printed. */
    private static boolean saysNothing(String text, OutputTokens right) {
        String word = text.length() > LONGEST_NOTHING ? "" : text.replaceAll("[\\s\"'“”‘’().]", "");
        return NOTHING.contains(right.count() == 0 ? word.toLowerCase(Locale.ROOT) : word);
    }

    private static String withoutConsoleLines(String text) {
        int[] after = {0};
        TokenRule.lines(text, (from, to) -> after[0]++);
        int[] before = {0};
        return keep(text, (from, to) -> {
            if (Math.min(before[0]++, --after[0]) >= LINES_AT_AN_END) {
                return to;
            }
            String line = text.substring(from, Math.min(to, from + START_OF_A_LINE));
            if (CONSOLE_LINE.matcher(line).lookingAt()) {
                return from;
            }
            Matcher answer = BEFORE_A_PROMPT.matcher(line);
            return answer.lookingAt() ? from + answer.end(1) : to;
        });
    }

    /** Only if every line of the input is there, in order, each by itself or after a program's prompt for it. */
    private static String withoutEcho(String text, Input input) {
        if (text.length() < input.steps()) {
            return text;
        }
        String typed = input.inputText();
        int[] next = {0};
        String rest = keep(text, (from, to) -> {
            int end = typed.indexOf('\n', next[0]);
            int start = to - (end - next[0]);
            if (end < 0 || start < from || !text.regionMatches(start, typed, next[0], end - next[0])) {
                return to;
            }
            String prompt = text.substring(from, start).strip();
            if (!prompt.isEmpty() && Character.isDigit(prompt.charAt(prompt.length() - 1))) {
                return to;
            }
            next[0] = end + 1;
            return start;
        });
        return next[0] == typed.length() ? rest : text;
    }

    /** Cuts each line where the function of its start and end says. A text that loses nothing is not copied. */
    private static String keep(String text, IntBinaryOperator keptUpTo) {
        StringBuilder kept = new StringBuilder();
        int[] copied = {0};
        TokenRule.lines(text, (from, to) -> {
            int end = keptUpTo.applyAsInt(from, to);
            if (end < to) {
                kept.append(text, copied[0], end);
                copied[0] = to;
            }
        });
        return copied[0] == 0
                ? text
                : kept.append(text, copied[0], text.length()).toString();
    }
}
