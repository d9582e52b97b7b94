package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.Resources;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Generator.EdgeCase;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A puzzle as a zip for a judge, in the legacy version of the Kattis problem package format, which DOMjudge imports. */
public final class TestPack {
    private static final int CASES = 40;
    private static final int LARGEST_RANDOM = 2;

    /** A local time, which a zip stores as it is in any time zone. */
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 12, 0);

    /** The format takes a .py file for Python 3 only if its first line says so. */
    private static final String PYTHON_3 = "#!/usr/bin/env python3\n";

    private final Puzzle puzzle;
    private final ZipOutputStream zip;

    private TestPack(Puzzle puzzle, ZipOutputStream zip) {
        this.puzzle = puzzle;
        this.zip = zip;
    }

    /** Writes the same bytes every time, under a megabyte. The stream stays open. */
    public static void write(Puzzle puzzle, OutputStream out) throws IOException {
        write(puzzle, out, false);
    }

    /** The same cases alone, as {@code 1.in}, {@code 1.out} and so on at the root, which many judges look for. */
    @Internal
    public static void writeFlat(Puzzle puzzle, OutputStream out) throws IOException {
        write(puzzle, out, true);
    }

    private static void write(Puzzle puzzle, OutputStream out, boolean flat) throws IOException {
        Puzzles reader = new Puzzles(List.of(puzzle));
        List<Input> samples = puzzle.examples().stream()
                .map(example -> reader.load(puzzle, example.text().getBytes(UTF_8)))
                .filter(input -> input.pastJudgeLimits().isEmpty())
                .toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            TestPack pack = new TestPack(puzzle, zip);
            if (flat) {
                pack.addFlat(samples);
            } else {
                pack.addAll(samples);
            }
        }
        bytes.writeTo(out);
    }

    private void addFlat(List<Input> samples) throws IOException {
        List<Input> cases = new ArrayList<>(samples);
        secretCases(CASES - samples.size()).forEach(secret -> cases.add(secret.input()));
        for (int i = 0; i < cases.size(); i++) {
            add((i + 1) + ".in", cases.get(i).inputBytes());
            add((i + 1) + ".out", cases.get(i).outputBytes());
        }
    }

    private void addAll(List<Input> samples) throws IOException {
        Statement statement = new Statement(puzzle.id());

        add("problem.yaml", metadata(statement.name(Language.EN)));
        add("domjudge-problem.ini", "timelimit = 2\n");
        add("problem.html", statement.html(samples));
        // The format's LaTeX drops Hangul without an error, so the Korean statement is in the HTML alone.
        add("problem_statement/problem.en.tex", statement.latex(Language.EN));
        // Each of these is left out for a puzzle that has none.
        Optional<String> rules = resource("input-rules.py");
        if (rules.isPresent()) {
            String validator = Resources.text("/dicelab/diagnosis/validate.py").orElseThrow();
            // The rules import the validator so that they can be checked alone. Here they become a part of it.
            String inline = rules.get().replaceFirst("from validate import .*\n+", "");
            add("input_validators/validate.py", validator.replace("# RULES\n", inline));
        }
        addSolution("java", "");
        addSolution("python", PYTHON_3);
        for (int i = 0; i < samples.size(); i++) {
            addCase("data/sample/" + (i + 1), samples.get(i));
        }
        List<EdgeCase> secret = secretCases(CASES - samples.size());
        for (int i = 0; i < secret.size(); i++) {
            EdgeCase next = secret.get(i);
            addCase(String.format(Locale.ROOT, "data/secret/%02d-%s", i + 1, next.name()), next.input());
        }
    }

    private String metadata(String name) {
        UUID uuid = UUID.nameUUIDFromBytes(("dicelab/" + puzzle.id()).getBytes(UTF_8));
        return """
                name: %s
                uuid: %s
                source: Dice Lab
                license: educational
                rights_owner: The Dice Lab authors
                validation: default
                """.formatted(name, uuid);
    }

    /** From the smallest up, so that the first case that a solution fails is one that its author can read. */
    private List<EdgeCase> secretCases(int count) {
        Generator generator = puzzle.generator();
        Chance chance = new Chance(0);
        List<EdgeCase> cases = new ArrayList<>(generator.edgeCases());
        TrialInputs.checkup(puzzle).forEach(input -> cases.add(new EdgeCase("check-up", input)));
        for (Input input : TrialInputs.draw(generator, chance, Size.LARGEST, LARGEST_RANDOM)) {
            cases.add(new EdgeCase("largest-random", input));
        }
        while (cases.size() < count) {
            cases.add(new EdgeCase("random", generator.draw(chance, cases.size() % 2 == 0 ? Size.SMALL : Size.MEDIUM)));
        }
        cases.sort(Comparator.comparingInt(edge -> edge.input().inputBytes().length));
        return cases;
    }

    private void addSolution(String id, String firstLine) throws IOException {
        Optional<Listing> code = Listing.find(puzzle, id);
        if (code.isPresent()) {
            add(
                    "submissions/accepted/" + code.get().file(),
                    firstLine + code.get().text(Language.EN));
        }
    }

    private Optional<String> resource(String name) {
        return Resources.text("/dicelab/" + puzzle.id() + "/" + name);
    }

    private void addCase(String name, Input input) throws IOException {
        add(name + ".in", input.inputBytes());
        add(name + ".ans", input.outputBytes());
    }

    private void add(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8));
    }

    /** Not compressed, because what deflate writes depends on the zlib that a JDK was built with. */
    private void add(String name, byte[] content) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(STAMP);
        zip.putNextEntry(entry);
        zip.write(content);
        zip.closeEntry();
    }
}
