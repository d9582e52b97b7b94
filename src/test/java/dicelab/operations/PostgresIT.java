package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.store.Place;
import dicelab.store.PostgresServer;
import dicelab.web.Client;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several of the jar's processes on one real PostgreSQL. */
class PostgresIT {
    private static final String PASSWORD = "opensesame";

    @TempDir
    Path folder;

    private Place place;

    @BeforeEach
    void makeDatabase() throws Exception {
        place = Place.On.POSTGRES.in(folder);
    }

    @Test
    void twoNodesStartTogetherAndEitherServesAnyRequest() throws Exception {
        try (Child one = Child.jar(folder, place.after());
                Child other = Child.jar(folder, place.after())) {
            List<Client> nodes = List.of(one.client(), other.client());

            List<String> paths = Concurrently.run(8, i -> nodes.get(i % 2).submit(Inputs.TOWER));
            assertThat(paths).containsOnly(paths.get(0));
            assertThat(place.ids()).hasSize(1);

            // The notice about a paste crosses to the other node with the redirect.
            HttpResponse<String> sent = nodes.get(0).post("/", "input", "Sample input\n" + Inputs.ROUTE);
            String cookie = Client.header(sent, "Set-Cookie").split(";", 2)[0];
            assertThat(nodes.get(1)
                            .get(Client.header(sent, "Location"), "Cookie", cookie)
                            .body())
                    .contains("Sample input");
            assertThat(one.printed() + other.printed()).hasLineCount(4);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void answers503WhileTheDatabaseIsAwayAndRecoversByItself() throws Exception {
        // The libraries say more at this level, and must still leave the password out.
        String verbose = "JAVA_TOOL_OPTIONS=-Dorg.slf4j.simpleLogger.defaultLogLevel=info";
        try (Child jar = Child.jarUnder(List.of(Programs.require("env").toString(), verbose), folder, place.after())) {
            Client app = jar.client();
            String unread = app.submit(Inputs.TOWER);

            PostgresServer.shared().whileStopped(() -> {
                List<HttpResponse<String>> replies = Concurrently.run(3, i -> switch (i) {
                    case 0 -> app.post("/", "input", Inputs.ROUTE);
                    case 1 -> app.get("/healthz");
                    default -> app.get(unread);
                });
                assertThat(replies).allSatisfy(reply -> {
                    assertThat(reply.statusCode()).isEqualTo(503);
                    assertThat(Client.header(reply, "Retry-After")).isEqualTo("5");
                    assertThat(reply.body()).doesNotContain("jdbc", PASSWORD);
                });
                assertThat(replies.get(0).body()).contains(Inputs.ROUTE + "</textarea>");
                assertThat(app.get("/").statusCode()).isEqualTo(200);
            });

            Eventually.holds("the store is back", () -> app.get("/healthz").statusCode() == 200);
            assertThat(Client.text(app.open(unread), "#answer")).isEqualTo("29");
            app.submit(Inputs.ROUTE);
            assertThat(jar.printed())
                    .contains("Migrating schema", "does not answer")
                    .doesNotContain(PASSWORD, "\tat ");
        }
    }

    @Test
    void namesAWrongPasswordWithoutPrintingIt() throws Exception {
        try (Child jar = Child.jar(folder, "--database", place.database() + "wrong")) {
            assertThat(jar.exitStatus()).isEqualTo(3);
            assertThat(jar.printed())
                    .startsWith("Cannot use the database jdbc:postgresql://127.0.0.1")
                    .doesNotContain(PASSWORD)
                    .hasLineCount(1);
        }
    }
}
