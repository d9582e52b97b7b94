/*
 * Dice Lab's kit for @PUZZLE@: runs your program on the inputs at the foot of this file.
 *
 *     java Kit.java FILE          a .py, .java, .c, .cc, .cpp, .js or .kt file
 *     java Kit.java -- COMMAND    anything else
 *
 * With Java 8, first "javac Kit.java", and then "java -cp . Kit FILE".
 *
 * It writes dicelab-runs.txt for you to upload: what your program printed, and the lines of it that a crash names.
 * It holds no answers and opens no connection.
 */
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

public final class Kit {
    private static final String PUZZLE = "@PUZZLE@";
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int MIB = 1 << 20;
    private static final int KEPT = 4000; // Of a long error message, this many bytes from each end.
    private static final int ROOM = 7 * MIB; // What the runs may take of the file.
    private static final int COMPILE_SECONDS = 300;
    private static final String JAVA = "-Xss512m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"
            + " -DONLINE_JUDGE=1 -XX:+UseSerialGC -XX:-UsePerfData";
    private static final Pattern INPUT_NAME = Pattern.compile(
            "(?:open|Stream|Reader|File|Sync|Path|Paths\\.get)\\s*\\(\\s*r?[\"']([^\"'\n]+)[\"']"
                    + "|[\"'`]([^\"'`\n]*(?:\\.txt|\\.in|stdin))[\"'`]");
    private static final Pattern FOLDERS = Pattern.compile("(?U)(?<![\\w.)\\]\\\\])"
            + "([A-Za-z]:[\\\\/]|\\\\\\\\|/(?!dev/)(?=[^\\W\\d][\\w.-]*/|\\.\\.\\.))[^\"'\r\n:]{0,400}[\\\\/]");
    private static final Pattern RELATIVE_FOLDERS = Pattern.compile("(?Um)([\"'`]|Exception: )"
            + "[\\w.][\\w .\\\\/-]{0,400}[\\\\/](?=[\\w .-]{1,100}\\.[A-Za-z]{1,5}([\"'`]| \\(|$))");

    /** The program cannot be run, for a reason that is a key of WORDS. */
    private static final class Stop extends Exception {
        private static final long serialVersionUID = 1L;
        final String[] details;

        Stop(String key, String... details) {
            super(key);
            this.details = details;
        }
    }

    private static final class Run {
        String ending;
        int status;
        long millis;
        String output;
        String errors;

        List<Object> result() {
            return Arrays.asList(ending, status, output, errors);
        }
    }

    private boolean korean = Locale.getDefault().getLanguage().equals("ko");
    private double seconds = 5;
    private Path scratch;
    private Path work = Paths.get("").toAbsolutePath();
    private Path file = Paths.get("");
    private String source = "";
    private volatile Process process;

    public static void main(String[] args) throws InterruptedException {
        Kit kit = new Kit();
        try {
            kit.scratch = Files.createTempDirectory("dicelab-").toRealPath();
            Runtime.getRuntime().addShutdownHook(new Thread(kit::cleanUp));
            kit.start(Arrays.asList(args));
        } catch (Stop stop) {
            kit.say(stop.getMessage(), (Object[]) stop.details);
            System.exit(args.length > 0 && args[args.length - 1].equals("--help") ? 0 : 2);
        } catch (IOException | InvalidPathException e) {
            kit.say("failed", e.getMessage());
            System.exit(3);
        }
    }

    private void start(List<String> args) throws Stop, IOException, InterruptedException {
        while (args.size() > 1
                && (args.get(0) + " " + args.get(1)).matches("--lang (ko|en)|--timeout [0-9]{1,3}(\\.[0-9]+)?")) {
            if (args.get(0).equals("--lang")) {
                korean = args.get(1).equals("ko");
            } else {
                seconds = Math.max(0.1, Double.parseDouble(args.get(1)));
            }
            args = args.subList(2, args.size());
        }
        if (args.size() == 1 && !args.get(0).startsWith("--")) {
            if (!open(args.get(0))) {
                throw new Stop("no-file", args.get(0));
            }
            work = Files.createDirectories(scratch.resolve("a/b/c/d")); // Deep enough for ../../input.txt.
            List<String> command = build(file.getFileName().toString());
            test(command, inputFiles());
        } else if (args.size() > 1 && args.get(0).equals("--")) {
            List<String> command = new ArrayList<>(args.subList(1, args.size()));
            for (String arg : command) {
                if (open(arg.matches(".*\\.(py|java|js|kt|c|cc|cpp)") ? arg : arg + ".java")) {
                    break;
                }
            }
            command.set(0, tool(command.get(0)));
            test(command, Collections.emptyList());
        } else {
            throw new Stop("usage", "java Kit.java", "java Kit.java");
        }
    }

    private boolean open(String name) throws IOException {
        if (!new File(name).isFile()) {
            return false;
        }
        file = Paths.get(name).toAbsolutePath().normalize();
        source = decode(Files.readAllBytes(file));
        return true;
    }

    private void test(List<String> command, List<Path> files) throws Stop, IOException, InterruptedException {
        // Whether it really opens a file that it names shows only by running it without and with that file.
        String sample = input(INPUTS.length / 2);
        boolean readsFile = !files.isEmpty()
                && !execute(command, sample, seconds).result().equals(run(command, sample, files).result());
        say("running", INPUTS.length);
        List<String> records = new ArrayList<>();
        StringBuilder errors = new StringBuilder();
        int room = ROOM;
        int slow = 0;
        for (int place = 0; place < INPUTS.length; place++) {
            Run run = run(command, input(place), files);
            String record = "{\"input\": " + json(input(place)) + ", \"ending\": " + json(run.ending)
                    + ", \"status\": " + run.status + ", \"output\": " + json(anonymous(run.output))
                    + ", \"errors\": " + json(anonymous(run.errors)) + ", \"millis\": " + run.millis + "}";
            int size = record.getBytes(UTF_8).length;
            if (size <= room) {
                records.add(record);
                errors.append(run.errors).append('\n');
                room -= size;
            }
            System.out.print(run.ending.equals("FINISHED") ? "." : "!");
            System.out.flush();
            // Each slow failure skips twice as far as the last, so a program that always hangs costs a few waits.
            if (!run.ending.equals("FINISHED") && run.millis > 1000 * seconds / 3) {
                place += (1 << ++slow) - 1;
            }
        }
        System.out.println();
        int count = records.size();
        records.add(0, "{\"puzzle\": " + json(PUZZLE) + ", \"file\": " + json(anonymous(file.getFileName().toString()))
                + ", \"lines\": {" + namedLines(errors) + "}, \"readsFile\": " + readsFile + "}");
        write(records);
        if (readsFile) {
            say("reads-file");
        }
        if (count < INPUTS.length) {
            say("skipped", INPUTS.length - count);
        }
        say("done", count);
    }

    /** Compiles a copy of the program as the judge would, and gives the command that runs it. */
    private List<String> build(String name) throws Stop, IOException, InterruptedException {
        String kind = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String text = source;
        if (kind.equals("java")) { // A class that is not public may be in a file of any name.
            text = text.replaceAll("\\bpublic(?=(\\s+(final|abstract))*\\s+(class|interface|enum|record)\\s)", "");
        }
        if (kind.equals("py")) { // The copy is UTF-8, whatever the original says.
            text = text.replaceFirst("(?d)\\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\\w.]+", "$1utf-8");
        }
        if (kind.equals("js")) { // Many programs choose their input by this, and the judge ran on Linux.
            text = text.replaceAll("(?<![\\w.])process\\.platform\\b", "'linux'");
        }
        if (kind.matches("py|js") && WINDOWS) {
            text = text.replaceAll("([\"'`])/dev/stdin\\1", "0");
        }
        String copy = Files.write(work.resolve(name), text.getBytes(UTF_8)).toString();
        String relative = "." + File.separator + name;
        switch (kind) {
            case "py":
                String python = WINDOWS ? tool("py", "python") : tool("python3", "python");
                check(command(python, "-I -m py_compile", copy));
                return command(python, "-W ignore", copy);
            case "js":
                check(command(tool("node"), "--check", copy));
                return withStack(command(tool("node"), "--stack-size=65536", copy));
            case "java":
                Path javac = Paths.get(tool("javac")).toRealPath();
                check(command(javac.toString(), "-encoding UTF-8 -nowarn -d .", relative));
                // The java on the PATH may be older than the compiler.
                return command(tool(javac.resolveSibling("java").toString(), "java"), JAVA + " -cp .", mainClass(name));
            case "kt":
                check(command(tool("kotlinc"), "-nowarn -include-runtime -d program.jar", relative));
                return command(tool("java"), JAVA + " -jar", "program.jar");
            case "c":
            case "cc":
            case "cpp":
                String compiler = kind.equals("c") ? tool("gcc", "clang") : tool("g++", "clang++");
                String stack = WINDOWS && !compiler.contains("clang") ? " -Wl,--stack,268435456" : "";
                check(command(compiler, "-O2 -DONLINE_JUDGE -o program.exe" + stack, relative, "-lm"));
                return withStack(Arrays.asList(work.resolve("program.exe").toString()));
            default:
                throw new Stop("no-language", name);
        }
    }

    private static List<String> command(String program, String options, String... last) {
        List<String> command = new ArrayList<>(Arrays.asList(options.split(" ")));
        command.add(0, program);
        Collections.addAll(command, last);
        return command;
    }

    /** The judge gave deep recursion room. */
    private static List<String> withStack(List<String> command) {
        List<String> shell = new ArrayList<>(
                Arrays.asList("/bin/sh", "-c", "{ ulimit -s 262144 || ulimit -s 65500; } 2>&-; exec \"$@\"", "sh"));
        shell.addAll(command);
        return WINDOWS ? command : shell;
    }

    private void check(List<String> command) throws Stop, IOException, InterruptedException {
        Run run = execute(command, "", COMPILE_SECONDS);
        if (!run.ending.equals("FINISHED")) {
            throw new Stop("no-compile", run.output + run.errors);
        }
    }

    /** The first of these programs that is installed, be it a .bat or a .cmd. */
    private static String tool(String... names) {
        List<String> folders = new ArrayList<>();
        Collections.addAll(folders, String.valueOf(System.getenv("PATH")).replace("\"", "").split(File.pathSeparator));
        // Java 8's home is the jre folder inside the JDK.
        Collections.addAll(folders, System.getProperty("java.home") + "/bin", System.getProperty("java.home") + "/../bin");
        if (WINDOWS) {
            folders.add(0, ".");
        }
        for (String name : names) {
            for (String folder : folders) {
                for (String ending : WINDOWS ? new String[] {".exe", ".bat", ".cmd", ""} : new String[] {""}) {
                    File found = new File(new File(name).getParent() == null ? folder : null, name + ending);
                    if (found.isFile() && found.canExecute()) {
                        return found.getAbsolutePath();
                    }
                }
            }
        }
        // Such as the Store's Python, which Windows starts though it is no plain file.
        return names[names.length - 1].equals("python") ? "python" : names[0];
    }

    /** The class with a main method, whatever its package and name. */
    private String mainClass(String fileName) throws Stop, IOException {
        List<String> names = new ArrayList<>();
        for (Path each : walk(work)) {
            String path = work.relativize(each).toString();
            if (path.endsWith(".class") && new String(Files.readAllBytes(each), ISO_8859_1).contains("\1\0\4main")) {
                names.add(path.substring(0, path.lastIndexOf('.')).replace(File.separatorChar, '.'));
            }
        }
        String likely = "(.*\\.)?(Main|" + Pattern.quote(fileName.substring(0, fileName.lastIndexOf('.'))) + ")";
        return names.stream()
                .min(Comparator.comparing(name -> name.matches(likely) ? 0 : name.contains("$") ? 2 : 1))
                .orElseThrow(() -> new Stop("no-main", fileName));
    }

    /** Where in the scratch folder the program may look for its input. */
    private List<Path> inputFiles() {
        List<Path> files = new ArrayList<>();
        for (Matcher found = INPUT_NAME.matcher(source); found.find(); ) {
            String name = found.group(found.group(1) == null ? 2 : 1).replace("\\\\", "\\");
            try {
                Path path = work.resolve(name.replaceFirst("^[/\\\\]+", "")).normalize();
                if (!name.contains(":") && path.startsWith(scratch.resolve("a")) && !Files.exists(path)) {
                    files.add(path);
                }
            } catch (InvalidPathException e) {
                // Not all that looks like a file's name is one.
            }
        }
        return files;
    }

    private Run run(List<String> command, String input, List<Path> files)
            throws Stop, IOException, InterruptedException {
        for (Path each : files) {
            try {
                Files.createDirectories(each.getParent());
                Files.write(each, input.getBytes(UTF_8));
            } catch (IOException e) {
                // If the program needs it, its own error will say so.
            }
        }
        return execute(command, input, seconds);
    }

    /** Runs a command once. Its streams are files, so that none can fill up and stall it. */
    private Run execute(List<String> command, String input, double limit)
            throws Stop, IOException, InterruptedException {
        File out = scratch.resolve("out").toFile();
        File err = scratch.resolve("err").toFile();
        ProcessBuilder builder = new ProcessBuilder(command).directory(work.toFile());
        builder.redirectInput(Files.write(scratch.resolve("in"), input.getBytes(UTF_8)).toFile());
        builder.redirectOutput(out).redirectError(err).environment().put("PYTHONIOENCODING", "utf-8");
        Stream.of("PYTHONUTF8", "PYTHONDONTWRITEBYTECODE", "NO_COLOR").forEach(on -> builder.environment().put(on, "1"));
        long started = System.nanoTime();
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new Stop("no-tool", command.get(0));
        }
        boolean ended = false;
        while (!ended && System.nanoTime() - started < limit * 1e9 && out.length() <= MIB && err.length() <= 256 * MIB) {
            ended = process.waitFor(5, TimeUnit.MILLISECONDS);
        }
        Run run = new Run();
        run.millis = (System.nanoTime() - started) / 1_000_000;
        end(process);
        ended &= out.length() <= MIB;
        run.status = ended ? process.exitValue() : 0;
        if (run.status == 9009) { // Windows has a python3 that only points to its Store.
            throw new Stop("no-tool", command.get(0));
        }
        String stopped = out.length() > MIB ? "ENDLESS_OUTPUT" : err.length() > 256 * MIB ? "ENDLESS_ERRORS" : "TIMED_OUT";
        run.ending = !ended ? stopped : run.status == 0 ? "FINISHED" : "CRASHED";
        run.output = ends(out, ended ? MIB : KEPT);
        run.errors = ends(err, KEPT);
        return run;
    }

    /** Ends a process and, from Java 9 on, whatever it started. */
    private static void end(Process process) throws InterruptedException {
        if (process.isAlive()) {
            try {
                Method destroy = Class.forName("java.lang.ProcessHandle").getMethod("destroyForcibly");
                for (Object child : ((Stream<?>) Process.class.getMethod("descendants").invoke(process)).toArray()) {
                    destroy.invoke(child);
                }
            } catch (ReflectiveOperationException e) {
                // Java 8 cannot list them.
            }
            process.destroyForcibly().waitFor();
        }
    }

    private void cleanUp() {
        try {
            if (process != null) {
                end(process);
            }
            List<Path> all = walk(scratch);
            Collections.reverse(all);
            all.forEach(each -> each.toFile().delete());
        } catch (IOException | InterruptedException e) {
            // The system clears its temporary folder in time.
        }
    }

    private static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted().collect(Collectors.toList());
        }
    }

    /** A file's text, without its middle if that leaves more than size bytes at each end. */
    private static String ends(File file, int size) throws IOException {
        try (RandomAccessFile stream = new RandomAccessFile(file, "r")) {
            long length = stream.length();
            byte[] bytes = new byte[length <= 2 * size ? (int) length : size];
            stream.readFully(bytes);
            String start = decode(bytes);
            if (length <= 2 * size) {
                return start;
            }
            stream.seek(length - size);
            stream.readFully(bytes);
            return start + "\n...\n" + decode(bytes);
        }
    }

    private static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8).replaceFirst("^\ufeff", "");
        String korean = damage(text) == 0 ? text : new String(bytes, Charset.forName("x-windows-949"));
        return damage(korean) < damage(text) ? korean : text;
    }

    private static long damage(String text) {
        return text.chars().filter(c -> c == 0xfffd).count();
    }

    /** The lines of the program that a crash names, or that hold an absolute path, as the members of a JSON object. */
    private String namedLines(CharSequence errors) {
        Set<String> named = new HashSet<>();
        Pattern place = Pattern.compile(Pattern.quote(file.getFileName().toString()) + "(?:\", line |:)([0-9]+)");
        for (Matcher found = place.matcher(errors); !source.isEmpty() && found.find(); ) {
            named.add(found.group(1));
        }
        List<String> members = new ArrayList<>();
        String[] lines = source.split("\r\n?|\n");
        for (int number = 1; number <= lines.length && members.size() < 500; number++) {
            boolean absolute = lines[number - 1].matches("[^#/]*[\"']([A-Za-z]:[\\\\/]|/Users/|/home/).*");
            if (absolute) {
                say("absolute", number);
            }
            if (absolute || named.contains(String.valueOf(number))) {
                String line = anonymous(lines[number - 1]);
                members.add("\"" + number + "\": " + json(line.substring(0, Math.min(500, line.length()))));
            }
        }
        return String.join(", ", members);
    }

    /** The text without the names of this machine's folders and its user. */
    private String anonymous(String text) {
        text = text.replace(work + File.separator, "");
        String[] folders = {
            work.toString(), String.valueOf(file.toAbsolutePath().getParent()),
            System.getProperty("user.dir"), System.getProperty("user.home")
        };
        Arrays.sort(folders, Comparator.comparing(String::length).reversed());
        for (String folder : folders) {
            text = folder.length() > 3 ? text.replaceAll("(?U)" + Pattern.quote(folder) + "(?!\\w)", "/...") : text;
        }
        text = FOLDERS.matcher(text).replaceAll("$1.../");
        text = RELATIVE_FOLDERS.matcher(text).replaceAll("$1.../");
        String user = System.getenv().getOrDefault("USER", System.getProperty("user.name"));
        // These two are more likely a variable's name, and give nothing away.
        boolean tells = user.length() > 2 && !user.matches("(?i)[0-9]+|root|user");
        return tells ? text.replaceAll("(?U)\\b" + Pattern.quote(user) + "\\b", "USER") : text;
    }

    /** Each line starts with a checksum of all the lines so far, by which a damaged file is told. */
    private static void write(List<String> records) throws IOException {
        StringBuilder lines = new StringBuilder("dicelab-runs 1\n");
        CRC32 checksum = new CRC32();
        Stream.concat(records.stream(), Stream.of("end")).forEach(text -> {
            checksum.update(text.getBytes(UTF_8));
            lines.append(String.format("%08x %s\n", checksum.getValue(), text));
        });
        Files.write(Paths.get("dicelab-runs.txt"), lines.toString().getBytes(UTF_8));
    }

    private static String json(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            json.append(c == '\n' ? "\\n" : c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : c);
        }
        return json.append('"').toString();
    }

    private void say(String key, Object... details) {
        for (String[] words : WORDS) {
            if (words[0].equals(key)) {
                System.out.println(String.format(words[korean ? 2 : 1], details));
            }
        }
    }

    private static String input(int place) {
        StringBuffer text = new StringBuffer();
        Matcher repeat = Pattern.compile("\\{([^}]*)\\}\\*([0-9]+)").matcher(INPUTS[place]);
        while (repeat.find()) {
            repeat.appendReplacement(text, "");
            Collections.nCopies(Integer.parseInt(repeat.group(2)), repeat.group(1)).forEach(text::append);
        }
        return repeat.appendTail(text).toString();
    }

    /** A key, its English and its Korean, which is in escapes so that this file compiles in any encoding. */
    private static final String[][] WORDS = {
        // @WORDS@
    };

    /** {TEXT}*N stands for N times TEXT. */
    private static final String[] INPUTS = {
        // @INPUTS@
    };
}
