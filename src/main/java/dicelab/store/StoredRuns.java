package dicelab.store;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What the store keeps behind a diagnosis: runs, each with the link of its input, and no conclusion. Links are made
 * from these bytes, so a version never changes, and the oldest that can hold the runs is written.
 *
 * <p>After the line {@code dicelab-outputs VERSION} come {@link Section}s. Version 1 holds one round of pasted outputs,
 * each headed by its input's ID. Version 2 has these, in this order:
 *
 * <pre>
 * file READS_FILE                           the name of the program's file
 * line NUMBER                               each line of it that is known
 * run ROUND INPUT_ID ENDING STATUS MILLIS   each run's output,
 * errors                                    and after it that run's standard error
 * </pre>
 *
 * @param readsFile whether the program took its input from a file
 */
@Internal
public record StoredRuns(List<Run> runs, String fileName, Map<Integer, String> sourceLines, boolean readsFile) {
    private static final String VERSION_1 = "dicelab-outputs 1";
    private static final String VERSION_2 = "dicelab-outputs 2";

    /** Room for the largest upload in any Korean encoding, and within the store's limit for one entry. */
    public static final int MOST_MEBIBYTES = 25;

    /** The first {@code round} is 1. */
    public record Run(int round, String inputId, String ending, int status, long millis, String output, String errors) {

        /** Its status, which is not known, is -1. */
        public static Run pasted(int round, String inputId, String output) {
            return new Run(round, inputId, "FINISHED", -1, 0, output, "");
        }

        /** Whether nothing but its output is known. */
        public boolean isPasted() {
            return equals(pasted(round, inputId, output));
        }
    }

    /** Runs of a program whose file is not known. */
    public static StoredRuns of(List<Run> runs) {
        return new StoredRuns(runs, "", Map.of(), false);
    }

    /** These runs, and a round of one more pasted output. */
    public StoredRuns then(String inputId, String output) {
        List<Run> more = new ArrayList<>(runs);
        more.add(Run.pasted(runs.get(runs.size() - 1).round() + 1, inputId, output));
        return new StoredRuns(more, fileName, sourceLines, readsFile);
    }

    /** Empty if they are too large. */
    public Optional<byte[]> write() {
        List<Section> sections = new ArrayList<>();
        if (equals(of(runs)) && runs.stream().allMatch(run -> run.round() == 1 && run.isPasted())) {
            runs.forEach(run -> sections.add(new Section(run.inputId(), run.output())));
            return Section.write(VERSION_1, sections, MOST_MEBIBYTES << 20);
        }
        sections.add(new Section("file " + readsFile, fileName));
        new TreeMap<>(sourceLines).forEach((number, text) -> sections.add(new Section("line " + number, text)));
        for (Run run : runs) {
            String how = run.ending() + " " + run.status() + " " + run.millis();
            sections.add(new Section("run " + run.round() + " " + run.inputId() + " " + how, run.output()));
            sections.add(new Section("errors", run.errors()));
        }
        return Section.write(VERSION_2, sections, MOST_MEBIBYTES << 20);
    }

    /** Empty for a format that this release does not know. */
    public static Optional<StoredRuns> read(byte[] stored) {
        List<Section> sections = Section.read(VERSION_2, stored);
        if (!sections.isEmpty()) {
            return Optional.of(readVersion2(sections));
        }
        List<Run> pasted = Section.read(VERSION_1, stored).stream()
                .map(section -> Run.pasted(1, section.head(), section.text()))
                .toList();
        return pasted.isEmpty() ? Optional.empty() : Optional.of(of(pasted));
    }

    private static StoredRuns readVersion2(List<Section> sections) {
        Map<Integer, String> lines = new TreeMap<>();
        List<Run> runs = new ArrayList<>();
        for (int i = 1; i < sections.size(); i++) {
            String[] head = sections.get(i).head().split(" ", -1);
            String text = sections.get(i).text();
            if (head[0].equals("line")) {
                lines.put(Integer.valueOf(head[1]), text);
            } else if (head[0].equals("run")) {
                int round = Integer.parseInt(head[1]);
                String errors = sections.get(i + 1).text();
                runs.add(new Run(
                        round, head[2], head[3], Integer.parseInt(head[4]), Long.parseLong(head[5]), text, errors));
            }
        }
        Section file = sections.get(0);
        return new StoredRuns(runs, file.text(), lines, file.head().equals("file true"));
    }
}
