package dicelab.cli;

import static dicelab.StudentProgramFile.of;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.Programs;
import dicelab.StudentProgramFile;
import dicelab.web.Client;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole trials of source files, mostly in the languages that run many inputs quickly. */
@Timeout(300)
class TestFileTest {
    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(OS.LINUX)
    void passesRecursiveJavaWithHangulNamesUnderAnAsciiLocale() throws Exception {
        of("stacking.java")
                .named("2116.java")
                .savedAs(StudentProgramFile.CP949, "")
                .writeTo(folder);

        Outcome outcome = inShell("""
                h=$(printf '\\354\\243\\274'); mkdir $h; mv 2116.java $h/$h.java; cd $h
                LC_ALL=C "$@" test stacking --timeout 60 $h.java && ls | wc -l
                """);

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).matches("Correct on all .*\n1\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void refusesAClosedStandardInput() throws Exception {
        assertThat(inShell("\"$@\" solve <&-"))
                .isEqualTo(new Outcome(2, "", "Standard input is closed. Name a file to read instead.\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stacking.java | if (i == n) {  | if (i == n && dice.get(1) != null) { | dice.get(1)    | index-out-of-range | dice = 1
            stacking.java | dice.add(die); | dice.add(die); (new int[1000])[i]++; | dice.add       | index-out-of-range | dice >= 1001
            rolling.java  | nx < 0 | nx < -1                                      | board[x][y] == | index-out-of-range | blocked
            rolling.cpp   | nx >= n | nx > n                                      | cell = board   | index-out-of-range | blocked
            """)
    void givesACrashItsConditionCauseAndLine(
            String name, String right, String wrong, String place, String cause, String when) throws IOException {
        StudentProgramFile file = of(name).with(right, wrong);

        Outcome outcome = test(file, "--json");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(new ObjectMapper().readTree(outcome.out()).get("failures")).anySatisfy(failure -> {
            assertThat(failure.get("line").asInt()).isEqualTo(file.lineOf(place));
            assertThat(failure.get("cause").asText()).isEqualTo(cause);
            assertThat(failure.get("when").toString()).contains(when);
        });
    }

    @Test
    void leadsWithTheMainBugAndQuotesTheLineOfALesserOne() throws IOException {
        StudentProgramFile file = of("rolling.java")
                .with("board[x][y] = 0;", "")
                .with("out.close();", "out.close(); if (n * m == 1) board[1][1]++;");

        assertThat(test(file).out())
                .startsWith("Wrong answer")
                .containsSubsequence(
                        "cell-not-cleared",
                        "Expected output:",
                        "another way",
                        "Crash on line " + file.lineOf("out.close"),
                        file.lineOf("out.close") + " | out.close(); if (n * m == 1) board[1][1]++;",
                        "What it gets right:");
    }

    @Test
    void saysThatTheSamplesSizeIsBuiltIn() throws IOException {
        StudentProgramFile file = of("stacking.java").with("if (i == n)", "if (i == 5)");

        assertThat(test(file).out()).contains("Right only when", "Is that size written into the program");
    }

    @Test
    void linksToTheSameDiagnosisOnAServer() throws IOException {
        Client server = Running.shared();

        JsonNode report = new ObjectMapper()
                .readTree(test(neverFour(), "--json", "--server", server.root()).out());

        String link = report.get("link").asText();
        assertThat(link).startsWith(server.url("/c/"));
        JsonNode stored = new ObjectMapper()
                .readTree(
                        server.get(URI.create(link).getPath() + "/report.json").body());
        assertThat(stored.get("failures")).isNotEmpty().isEqualTo(report.get("failures"));
    }

    @Test
    void pointsOutAnIndexOutOfRangeThatOnlyMadeTheAnswerWrong() throws IOException {
        StudentProgramFile file =
                of("stacking.c").with("total += side", "total += side + 1 + (opposite[face + 1] > 99)");

        assertThat(test(file).err()).contains("line " + file.lineOf("total += side"), "index 6 out of bounds");
    }

    @Test
    void refusesWhatItCannotTestWithStatusTwo() throws IOException {
        String ruby = Files.writeString(folder.resolve("main.rb"), "puts 6").toString();
        String noMain = of("rolling.java").with("void main", "void solve").writeTo(folder);

        assertThat(refusal(ruby)).contains("Cannot tell the language of “main.rb”");
        assertThat(refusal("absent.py")).contains("Cannot read the file “absent.py”");
        assertThat(refusal("my", "--server", "ftp://x")).contains("--server takes");
        assertThat(refusal("a.py", "b.py")).contains("one source file");
        assertThat(refusal(noMain)).contains("no main method");
    }

    @Test
    void keepsTheDiagnosisWhenTheServerCannotBeReached() throws IOException {
        int closed;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }

        Outcome outcome = test(neverFour(), "--json", "--server", "127.0.0.1:" + closed);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("[[\"never-four\"]]", "\"link\":null");
        assertThat(outcome.err()).contains("could not be reached");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            File "C:\\Users\\Hong Gildong\\boj\\a.py", line 3         | File "a.py", line 3
            at f (/home/hong/my work/a.js:3:7)                       | at f (a.js:3:7)
            /home/hong/a.js:3                                        | a.js:3
            at file:///home/hong/a.mjs:3:7                           | at a.mjs:3:7
            sys.stdin = open('../홍길동/input.txt')                  | sys.stdin = open('input.txt')
            FileNotFoundException: hong\\in.txt (없음)               | FileNotFoundException: in.txt (없음)
            at java.base/java.util.Scanner.next(Scanner.java:1594)   | at java.base/java.util.Scanner.next(Scanner.java:1594)
            ArithmeticException: / by zero                           | ArithmeticException: / by zero
            print(f(a)/b + d["x"]/2, "\\n", open('/dev/stdin'))      | print(f(a)/b + d["x"]/2, "\\n", open('/dev/stdin'))
            """)
    void sendsNoFolderNames(String text, String sent) {
        assertThat(new FolderNames(List.of()).leaveOutOf(text)).isEqualTo(sent);
    }

    private static StudentProgramFile neverFour() {
        return of("stacking.c").with("while (side == bottom", "if (side == bottom");
    }

    /** With a limit that a busy machine does not reach. */
    private Outcome test(StudentProgramFile file, String... options) throws IOException {
        Stream<String> command = Stream.of("test", file.puzzle().id(), file.writeTo(folder), "--timeout", "60");
        return Outcome.of(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }

    private static String refusal(String... words) {
        Outcome outcome = Outcome.of(Stream.concat(Stream.of("test", "rolling", "--json"), Stream.of(words))
                .toArray(String[]::new));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        return outcome.err();
    }

    /** In the script, {@code "$@"} is Dice Lab. */
    private Outcome inShell(String script) throws IOException, InterruptedException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        Process shell = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        "sh",
                        Programs.java(),
                        Programs.QUICK_START,
                        "-Duser.language=en",
                        "-cp",
                        classPath,
                        Main.class.getName())
                .directory(folder.toFile())
                .start();
        String out = new String(shell.getInputStream().readAllBytes(), UTF_8);
        String err = new String(shell.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(shell.waitFor(), out, err);
    }
}
