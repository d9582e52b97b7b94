package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.store.Place;
import dicelab.web.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar, started in an empty folder. */
class StartIT {
    @TempDir
    Path folder;

    @Test
    void servesWithNoOptionsAndPrintsNothingButItsAddress() throws Exception {
        try (Child jar = Child.jar(folder)) {
            Client app = jar.client();

            assertThat(Client.text(app.open(app.submit(Inputs.TOWER)), "#answer"))
                    .isEqualTo("29");
            assertThat(app.get("/static/app.css").statusCode()).isEqualTo(200);
            jar.terminate();
            jar.exitStatus();
            assertThat(jar.printed()).startsWith("Dice Lab is running at").hasLineCount(2);
        }
        // The log of writes is gone too, so a stopped store is one file.
        assertThat(folder.resolve("dicelab-data").toFile().list()).containsExactly("dicelab.db");
    }

    @Test
    void offersItselfAfterTheKit() throws Exception {
        try (Child jar = Child.jar(folder)) {
            Client app = jar.client();

            assertThat(app.get("/rolling/checkup").body()).containsSubsequence("kit.py", "/dicelab.jar", "output1");
            Path copy = app.send(app.request("/dicelab.jar"), BodyHandlers.ofFile(folder.resolve("copy.jar")))
                    .body();
            assertThat(Files.mismatch(copy, Path.of("target", "dicelab.jar"))).isEqualTo(-1);
        }
    }

    @Test
    void refusesAPortInUse() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            String port = String.valueOf(taken.getLocalPort());

            assertRefused("Cannot listen on 127.0.0.1 port " + port, "--port", port);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAFolderThatItCannotWrite() throws Exception {
        // Permissions would not stop root.
        Files.writeString(folder.resolve("file"), "");

        assertRefused("Cannot write to", "--data", "file/data");
    }

    @ParameterizedTest
    @CsvSource({"true, is damaged", "false, was made by a newer Dice Lab"})
    void leavesAnUnfitDatabaseUntouched(boolean damaged, String words) throws Exception {
        Place place = Place.On.SQLITE.in(folder);
        place.open().close();
        Path file = folder.resolve("dicelab.db");
        if (damaged) {
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 5000));
        } else {
            place.execute("INSERT INTO flyway_schema_history (installed_rank, version, description, type, script,"
                    + " installed_by, execution_time, success) VALUES (99, '99', 'later', 'SQL', 'V99', '', 0, TRUE)");
        }
        byte[] before = Files.readAllBytes(file);

        assertRefused(words, place.after());

        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("dicelab.db");
    }

    @Test
    void keepsTheNoticesOfItsLibraries() throws IOException {
        try (ZipFile jar = new ZipFile(Child.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains(
                            "META-INF/licenses/THIRD-PARTY.txt",
                            "META-INF/licenses/dicelab/LICENSE",
                            "META-INF/licenses/commons-io/META-INF/NOTICE.txt",
                            "META-INF/licenses/unbescape/META-INF/NOTICE.txt",
                            "META-INF/licenses/postgresql/META-INF/LICENSE");
        }
    }

    private void assertRefused(String words, String... options) throws Exception {
        try (Child jar = Child.jar(folder, options)) {
            assertThat(jar.exitStatus()).isEqualTo(3);
            assertThat(jar.printed()).contains(words).hasLineCount(1);
        }
    }
}
