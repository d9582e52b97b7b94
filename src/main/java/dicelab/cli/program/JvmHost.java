package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The main class of the child JVM that {@link SharedJvm} starts, and never loaded in Dice Lab's own. For each line on
 * its standard input it loads the program afresh, so that no static field survives, runs it on files in place of the
 * standard streams, and answers with the exit status. It ends when it cannot vouch for a run.
 */
@Internal
@SuppressWarnings("NonFinalStaticField") // They stand in for the fields of FileDescriptor, anew for each run.
public final class JvmHost extends ClassLoader {
    static final String INPUT = "dicelab-stdin";
    static final String OUTPUT = "dicelab-stdout";
    static final String ERRORS = "dicelab-stderr";
    static final String ANSWER = "status ";

    /** Far less than the judge's, so that endless recursion ends quickly. An overflow is confirmed as any failure is. */
    private static final long STACK_BYTES = 8 << 20;

    private static final Set<String> REDIRECTED = Set.of(
            "java/lang/System.exit",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");

    public static FileDescriptor in = FileDescriptor.in;
    public static FileDescriptor out = FileDescriptor.out;
    public static FileDescriptor err = FileDescriptor.err;
    private static volatile int status;
    private static volatile boolean exited;

    private final ZipFile jar;

    private JvmHost(ZipFile jar) {
        super(getPlatformClassLoader());
        this.jar = jar;
    }

    public static void main(String[] args) throws IOException {
        PrintStream answers = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (ZipFile jar = new ZipFile(args[0])) {
            for (String main = requests.readLine(); main != null; main = requests.readLine()) {
                new JvmHost(jar).run(main);
                answers.println(ANSWER + status);
            }
        } catch (ReflectiveOperationException | InterruptedException | RuntimeException | LinkageError e) {
            answers.println(e);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Stands in for {@code System.exit}. The streams close first, so that no {@code finally} block prints any more. */
    public static synchronized void exit(int code) throws IOException {
        if (!exited) {
            exited = true;
            status = File.separatorChar == '/' ? code & 0xFF : code;
            new FileOutputStream(out).close();
            new FileOutputStream(err).close();
        }
        throw new Error("exit");
    }

    private void run(String mainClass) throws IOException, ReflectiveOperationException, InterruptedException {
        Method main = loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflect(main);
        try (FileInputStream input = new FileInputStream(INPUT);
                FileOutputStream output = new FileOutputStream(OUTPUT);
                FileOutputStream errors = new FileOutputStream(ERRORS)) {
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            status = 0;
            exited = false;
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, UTF_8));
            System.setErr(new PrintStream(new BufferedOutputStream(errors), true, UTF_8));
            Set<Thread> before = Thread.getAllStackTraces().keySet();
            Thread thread = new Thread(null, () -> call(handle), "main", STACK_BYTES);
            thread.setContextClassLoader(this);
            thread.start();
            thread.join();
            awaitThreads(before);
        }
    }

    private static void call(MethodHandle main) {
        try {
            main.invokeExact(new String[0]);
        } catch (Throwable e) {
            if (!exited) {
                status = 1;
                e.setStackTrace(Arrays.stream(e.getStackTrace())
                        .takeWhile(frame -> !frame.getClassName().equals(JvmHost.class.getName()))
                        .toArray(StackTraceElement[]::new));
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        }
    }

    /** Waits as a JVM would before it ends. A thread that it would have cut off makes this JVM unfit for more runs. */
    private static void awaitThreads(Set<Thread> before) throws InterruptedException {
        for (int waitsLeft = 100; waitsLeft > 0; ) {
            List<Thread> started = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !before.contains(thread))
                    .toList();
            if (started.isEmpty()) {
                return;
            }
            started.get(0).join(2);
            waitsLeft -= exited || started.stream().allMatch(Thread::isDaemon) ? 1 : 0;
        }
        throw new IllegalStateException("A thread is still running");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(JvmHost.class.getName())) {
            return JvmHost.class;
        }
        ZipEntry entry = jar.getEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream stream = jar.getInputStream(entry)) {
            byte[] bytes = new ClassBytes(stream.readAllBytes()).redirect(REDIRECTED, JvmHost.class);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
