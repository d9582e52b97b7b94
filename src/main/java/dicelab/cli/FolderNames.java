package dicelab.cli;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.kit.RunsFile;
import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes folders out of what is sent to a server, since they often hold the user's name. File names stay. */
final class FolderNames {
    /** Only a path in quotes, in brackets or alone on a line can be told to hold spaces. */
    private static final Pattern FOLDERS = Pattern.compile("(?m)"
            + "(?<=[\"'`(]|^|Exception: )(?:file://)?(?:[A-Za-z]:[/\\\\]|/(?!dev/)(?=\\p{L})|\\\\\\\\)"
            + "(?:[^\"'`\n:]{0,400}[/\\\\])?(?=[^\\s/\\\\])"
            + "|(?<=[\"'`]|Exception: )[^\"'`\n:]{0,400}[/\\\\](?=[^\"'`\n/\\\\]{1,100}\\.[A-Za-z]{1,5}(?:[\"'`]| \\(|$))"
            + "|(?<=[\\s=])(?:file://)?(?:[A-Za-z]:[/\\\\]|/(?!dev/)(?=\\p{L}))[^\\s\"'`:]{0,400}[/\\\\]");

    private final List<String> known;

    /** @param words the file or the command, whose folders are known for certain */
    FolderNames(List<String> words) {
        known = Stream.concat(
                        Stream.of(System.getProperty("user.dir"), System.getProperty("user.home")),
                        words.stream()
                                .map(word -> new File(word).getAbsoluteFile().getParent()))
                .filter(folder -> folder != null && new File(folder).getParent() != null)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    RunsFile leaveOutOf(RunsFile file) {
        List<Execution> runs = file.runs().all().stream()
                .map(run -> new Execution(
                        run.input(),
                        run.ending(),
                        run.status(),
                        leaveOutOf(run.output()),
                        leaveOutOf(run.errors()),
                        run.time()))
                .toList();
        StudentFile source = file.runs().file();
        Map<Integer, String> lines = new HashMap<>(source.lines());
        lines.replaceAll((number, line) -> leaveOutOf(line));
        return new RunsFile(
                file.puzzle(), ProgramRuns.of(runs).withFile(new StudentFile(source.name(), lines)), file.readsFile());
    }

    String leaveOutOf(String text) {
        if (!text.contains("/") && !text.contains("\\")) {
            return text;
        }
        String rest = text;
        for (String folder : known) {
            rest = rest.replace(folder, File.separator + "folder");
        }
        return FOLDERS.matcher(rest).replaceAll("");
    }
}
