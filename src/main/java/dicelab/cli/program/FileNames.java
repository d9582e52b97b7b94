package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;

/** Paths with any name. Under {@code LC_ALL=C} Java refuses Hangul in a path, but takes its bytes in a URI. */
final class FileNames {
    private FileNames() {}

    static Path resolve(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException e) {
            return fromBytes(folder.toUri().getRawPath(), name.getBytes(UTF_8));
        }
    }

    /** The file that an argument names. Java may have lost its bytes, which Linux still has. */
    static Path ofArgument(String argument) throws IOException {
        if (new File(argument).exists() && isIntact(argument + System.getProperty("user.dir"))) {
            return Path.of(argument);
        }
        byte[] bytes = argument.getBytes(UTF_8);
        Path commandLine = Path.of("/proc/self/cmdline");
        if (!Files.exists(commandLine)) {
            throw new NoSuchFileException(argument);
        }
        for (String raw :
                Files.readString(commandLine, StandardCharsets.ISO_8859_1).split("\0", -1)) {
            if (asciiOf(raw).equals(asciiOf(argument))) {
                bytes = raw.getBytes(StandardCharsets.ISO_8859_1);
            }
        }
        return fromBytes(argument.startsWith("/") ? "" : "/proc/self/cwd/", bytes);
    }

    /** The path as text, with forward slashes, whatever the locale. */
    static String textOf(Path path) {
        String raw = path.toUri().getRawPath();
        if (!raw.chars().allMatch(c -> c < 0x80)) {
            return path.toUri().getPath();
        }
        String bytes = URLDecoder.decode(raw.replace("+", "%2B"), StandardCharsets.ISO_8859_1);
        return ProgramText.decode(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static boolean isIntact(String name) {
        return !name.contains("?") && !name.contains("\uFFFD");
    }

    private static String asciiOf(String name) {
        return name.replaceAll("(?:[^\\x00-\\x7F]|\\?)++", "?");
    }

    private static Path fromBytes(String folder, byte[] name) {
        StringBuilder uri = new StringBuilder("file://" + folder);
        for (byte each : name) {
            uri.append(each == '/' ? "/" : "%" + HexFormat.of().toHexDigits(each));
        }
        return Path.of(URI.create(uri.toString()));
    }
}
