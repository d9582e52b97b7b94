package dicelab.cli.program;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A Java or Kotlin file, compiled and packed in a jar, so that no Hangul name has to pass through a command line.
 *
 * @param shareable whether its runs may share one JVM
 */
record JvmBuild(String java, String mainClass, boolean shareable) implements Build {
    static final String JAR = "program.jar";
    static final List<String> SETTINGS = List.of("-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-XX:+UseSerialGC");

    /** Only a public class has to be in a file of its own name. */
    private static final String PUBLIC_TYPE =
            "\\bpublic(?=\\s+((final|abstract|strictfp|sealed)\\s+)*(class|interface|enum|record)\\s)";

    /** Constants of a class that may leave something behind for the next run, or reach the JVM's own streams. */
    private static final Pattern UNSHAREABLE = Pattern.compile("setPropert|setDefault|ShutdownHook|SecurityManager"
            + "|/dev/|/proc/|inheritedChannel|java/io/Console|java/lang/(IO\\b(?!E)|Process)|java/util/logging");

    static Build ofJava(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        Platform platform = workspace.platform();
        String javac = platform.ownTool("javac")
                .or(() -> platform.find("javac").findFirst())
                .orElseThrow(() -> source.language().noTool(platform));
        String file = workspace.copy(source.replaceCode(PUBLIC_TYPE, "      "), "Main.java");
        Path classes = Files.createDirectory(workspace.file("classes"));
        workspace.compile(List.of(
                javac,
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-cp",
                ".",
                "-d",
                "classes",
                file));
        String java =
                platform.launcher(new File(new File(javac).getParent(), "java")).orElse("java");
        return pack(source, java, classesIn(classes), workspace);
    }

    static Build ofKotlin(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        String kotlinc = workspace.require(source, "kotlinc", "kotlinc-jvm");
        String file = workspace.copy(source, "Main.kt");
        workspace.compile(
                List.of(kotlinc, "-J-Dfile.encoding=UTF-8", "-nowarn", "-include-runtime", "-d", JAR, file).stream()
                        // cmd.exe would cut this option in two at its equals sign.
                        .filter(word -> !workspace.platform().windows() || !word.startsWith("-J"))
                        .toList());
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipFile jar = new ZipFile(workspace.file(JAR).toFile())) {
            for (ZipEntry entry : jar.stream().toList()) {
                entries.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
            }
        }
        entries.remove(JarFile.MANIFEST_NAME);
        return pack(source, workspace.platform().ownTool("java").orElse("java"), entries, workspace);
    }

    private static Map<String, byte[]> classesIn(Path folder) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        int start = FileNames.textOf(folder).length();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.put(FileNames.textOf(file).substring(start), Files.readAllBytes(file));
            }
        }
        return entries;
    }

    private static Build pack(SourceFile source, String java, Map<String, byte[]> entries, Workspace workspace)
            throws IOException {
        Map<String, ClassBytes> own = new TreeMap<>();
        entries.forEach((name, bytes) -> {
            if (name.endsWith(".class") && !name.matches("(kotlin|META-INF|org/jetbrains|org/intellij)/.*")) {
                own.put(name.replaceFirst("\\.class$", "").replace('/', '.'), new ClassBytes(bytes));
            }
        });
        String main = mainClass(source, own);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", main);
        try (JarOutputStream jar =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(workspace.file(JAR))), manifest)) {
            jar.setLevel(0);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        boolean shareable = own.values().stream().flatMap(ClassBytes::texts).noneMatch(UNSHAREABLE.asPredicate());
        return new JvmBuild(java, main, shareable);
    }

    /** Of several, the public one, then one named as the file or {@code Main}, and then the outermost. */
    private static String mainClass(SourceFile source, Map<String, ClassBytes> classes) throws CannotRun {
        String fileClass = source.name().substring(0, source.name().lastIndexOf('.'));
        return classes.entrySet().stream()
                .filter(each -> each.getValue().declares("main"))
                .map(Map.Entry::getKey)
                .min(Comparator.comparing((String name) -> {
                            String simple = name.substring(name.lastIndexOf('.') + 1);
                            boolean isPublic =
                                    source.hasCode(PUBLIC_TYPE + "[\\w\\s]*?\\s" + Pattern.quote(simple) + "[\\s{<]");
                            return List.of(isPublic, simple.equals(fileClass), simple.matches("Main(Kt)?"), true)
                                    .indexOf(true);
                        })
                        .thenComparing(name -> name.contains("$")))
                .orElseThrow(() -> new CannotRun("no-main", source.name()));
    }

    @Override
    public List<String> command() {
        return java("-Xss512m", "-jar", JAR);
    }

    List<String> java(String... arguments) {
        return Stream.of(List.of(java), SETTINGS, List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }
}
