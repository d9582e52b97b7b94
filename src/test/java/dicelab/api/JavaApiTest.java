package dicelab.api;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Internal;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program written against the release still compiles and links, and nothing else is promised by accident. */
class JavaApiTest {
    @TempDir
    Path folder;

    @Test
    void theReleasedApiIsWholeAndAllElseIsInternal() throws Exception {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/api/released.txt"));

        assertThat(released).hasSizeGreaterThan(500);
        assertThat(new JavaApi(classes(), getClass().getClassLoader()).breaches(released))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A {}                            | class B {}                                      | Gone
            class A { public void f() {} }        | class A { void f() {} }                         | Gone
            class A { protected int x; }          | class A { protected long x; }                   | Gone
            interface A { List<String> f(); }     | interface A { List<Long> f(); }                 | Gone
            interface A { void f(); }             | interface A { void f() throws Exception; }      | Gone
            class A implements Cloneable {}       | class A {}                                      | Gone
            enum A { X, Y }                       | enum A { X }                                    | Gone
            record A(int x, int y) {}             | record A(int y, int x) {}                       | Gone
            interface A {}                        | interface A { @Internal void f(); }             | New abstract
            interface A {}                        | interface A extends Runnable {}                 | New abstract
            abstract class A {}                   | abstract class A { protected abstract int f(); } | New abstract
            interface A { default void f() {} }   | interface A { void f(); }                       | Now abstract
            class A {}                            | final class A {}                                | Now final
            class A { public void f() {} }        | class A { public final void f() {} }            | Now final
            interface A {}                        | sealed interface A {} record B() implements A {} | Now sealed
            class A {}                            | class A { public int x; }                       | New and not
            class A {}                            | class A { public enum B {} }                    | New and not
            """)
    void aBreachIsFound(String before, String after, String breach) throws Exception {
        assertThat(compiled(after).breaches(compiled(before).snapshot())).anyMatch(each -> each.startsWith(breach));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interface A { void f(); } | interface A { default void f() {} @Internal default void g(int[] x) {} }
            final class A {}          | class A { @Internal public interface B { void f(); enum C {} } }
            class A {}                | class A { public A() {} @Internal public A(String x) {} @Internal public int x; }
            """)
    void aCompatibleChangeIsAllowed(String before, String after) throws Exception {
        assertThat(compiled(after).breaches(compiled(before).snapshot())).isEmpty();
    }

    private JavaApi compiled(String type) throws Exception {
        Path out = Files.createTempDirectory(folder, "classes");
        String code = "package dicelab; import java.util.List; public class Outer { public static " + type + " }";
        Path source = Files.writeString(out.resolve("Outer.java"), code);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                out.toString(),
                                "-cp",
                                classes().toString(),
                                source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {out.toUri().toURL()}, getClass().getClassLoader())) {
            return new JavaApi(out, loader);
        }
    }

    private static Path classes() throws URISyntaxException {
        return Path.of(Internal.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    }
}
