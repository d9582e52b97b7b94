package dicelab.cli.program;

import dicelab.Internal;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The facts of the system that running a program depends on. They are passed in, so that any system's can be tested.
 *
 * @param path the folders that commands are looked for in
 * @param asciiNames whether the locale allows only ASCII in file names, as {@code LC_ALL=C} does
 */
@Internal
public record Platform(boolean windows, List<String> path, String javaHome, boolean asciiNames) {
    private static final List<String> WINDOWS_ENDINGS = List.of(".exe", ".com", ".bat", ".cmd");

    /** What the Microsoft Store's stand-in for Python ends with. */
    private static final int STORE_STUB_STATUS = 9009;

    public static Platform ofSystem() {
        String names = System.getProperty("sun.jnu.encoding", "");
        return new Platform(
                System.getProperty("os.name", "").startsWith("Windows"),
                List.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator)),
                System.getProperty("java.home"),
                names.equals("ANSI_X3.4-1968") || names.equals("US-ASCII"));
    }

    /** Every file on the path that one of these names starts, by name and then by folder. */
    Stream<String> find(String... names) {
        return Stream.of(names)
                .flatMap(name -> path.stream()
                        .filter(folder -> !folder.isBlank())
                        .flatMap(folder -> launcher(new File(folder.replace("\"", ""), name)).stream()));
    }

    /** Windows itself tries only {@code .exe}, and so misses launchers such as {@code kotlinc.bat}. */
    Optional<String> launcher(File name) {
        return (windows ? WINDOWS_ENDINGS : List.of(""))
                .stream()
                        .map(ending -> new File(name + ending))
                        .filter(file -> file.isFile() && file.canExecute())
                        .map(File::getAbsolutePath)
                        .findFirst();
    }

    /** The file that a shell would start for this word, or else the word. */
    String command(String word) {
        return windows
                ? launcher(new File(word)).or(() -> find(word).findFirst()).orElse(word)
                : word;
    }

    /** A tool of the JDK that runs Dice Lab. */
    Optional<String> ownTool(String name) {
        return launcher(new File(new File(javaHome, "bin"), name));
    }

    /** Only the low byte is compared, since that is all that some shells hand on. */
    boolean isStoreStub(String command, int status) {
        return windows && new File(command).getName().startsWith("python") && (byte) status == (byte) STORE_STUB_STATUS;
    }
}
