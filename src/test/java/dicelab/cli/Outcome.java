package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Registry;
import dicelab.cli.program.Platform;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Map;

/** What a command did when it was run in this process. */
public record Outcome(int status, String out, String err) {

    public static Outcome of(String... args) {
        return fed(new byte[0], Language.EN, args);
    }

    public static Outcome of(Puzzles puzzles, String... args) {
        return fed(puzzles, new byte[0], Language.EN, args);
    }

    public static Outcome fed(byte[] standardInput, Language language, String... args) {
        return fed(Registry.PUZZLES, standardInput, language, args);
    }

    public static Outcome fed(Puzzles puzzles, byte[] standardInput, Language language, String... args) {
        return run(puzzles, standardInput, language, Platform.ofSystem(), args);
    }

    public static Outcome on(Platform platform, String... args) {
        return run(Registry.PUZZLES, new byte[0], Language.EN, platform, args);
    }

    private static Outcome run(
            Puzzles puzzles, byte[] standardInput, Language language, Platform platform, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                args,
                new Terminal(new ByteArrayInputStream(standardInput), out, err, Map.of(), language, puzzles, platform));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
