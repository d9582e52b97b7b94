package dicelab.operations;

import static dicelab.web.Client.header;
import static dicelab.web.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.cli.Running;
import dicelab.web.Client;
import dicelab.web.Person;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.htmlunit.WebClient;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The app behind a reverse proxy, with HTTPS and a path prefix. */
class ProxyTest {
    private static final String[] FORWARDED = {
        "Forwarded", "host=forged.test;proto=https",
        "X-Forwarded-Host", "forged.test",
        "X-Forwarded-Proto", "https",
        "X-Forwarded-Prefix", "/forged"
    };
    private static final String NGINX_CONF = """
            daemon off; master_process off; pid nginx.pid; error_log stderr;
            events {}
            http {
                access_log access.log;
                client_body_temp_path body; proxy_temp_path proxy;
                fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
                %s
            }
            """;

    @TempDir
    Path folder;

    @Test
    void everythingFollowsThePublicUrlWhetherOrNotThePrefixIsPassedOn() {
        String outside = "https://school.test/dice";
        try (Running server = new Running("--data", folder.toString(), "--public-url", outside + "/")) {
            for (Client app :
                    List.of(server.client(), new Client(server.client().url("/dice")))) {
                String path = app.submit(Inputs.TOWER);
                HttpResponse<String> sent = app.post("/", "input", "Sample input\n" + Inputs.TOWER, "lang", "ko");

                assertThat(header(sent, "Location")).isEqualTo(outside + path);
                assertThat(sent.headers().allValues("Set-Cookie"))
                        .hasSize(2)
                        .allMatch(cookie -> cookie.contains("; Path=/dice"));
                assertThat(app.get(path, FORWARDED).body())
                        .contains(outside + path)
                        .doesNotContain("forged");
                assertThat(app.get(path + "/qr.svg", FORWARDED).body()).contains(outside + path);
            }
        }
    }

    @Test
    void forwardedHeadersCountForNothingWithoutAPublicUrl() {
        Client app = Running.shared();
        String path = app.submit(Inputs.randomTower(443, 3));

        assertThat(app.get(path, FORWARDED).body()).contains(app.url(path)).doesNotContain("forged");
    }

    @Test
    void theDocumentedNginxConfigurationWorks() throws Exception {
        int port = Child.freePort();
        String outside = "https://127.0.0.1:" + port + "/dice";
        try (Running server = new Running("--data", folder.toString(), "--public-url", outside);
                Child nginx = nginx(port, server.port(), " ssl");
                WebClient browser = new WebClient()) {
            browser.getOptions().setUseInsecureSSL(true);
            browser.getOptions().setJavaScriptEnabled(false);
            browser.getOptions().setCssEnabled(false);

            HtmlPage page = browser.getPage(outside + "?lang=ko");
            // Larger than nginx takes unless it is told otherwise.
            String paste = "Sample input\n" + Inputs.TOWER + " ".repeat(1_100_000);
            page.<HtmlTextArea>querySelector("#input").setText(paste);
            page = page.<HtmlElement>querySelector("#input-form button").click();

            assertThat(page.getElementById("link").getAttribute("value"))
                    .startsWith(outside + "/r/")
                    .isEqualTo(page.getUrl().toString());
            assertThat(text(page, "main")).contains("Sample input");
            assertThat(Addresses.in(page)).allMatch(address -> address.startsWith(outside + "/"));
            page = page.<HtmlElement>querySelector("#next").click();
            assertThat(page.getDocumentElement().getAttribute("lang")).isEqualTo("ko");
            assertThat(nginx.printed()).isEmpty();
        }
    }

    @Test
    void aClassWorksBehindNginxAndItsKeyIsInNoLog() throws Exception {
        int port = Child.freePort();
        String origin = "http://127.0.0.1:" + port;
        Client outside = new Client(origin + "/dice");
        Person.Room room;
        try (Running server = new Running("--data", folder.toString(), "--public-url", outside.root());
                Child nginx = nginx(port, server.port(), "")) {
            room = Person.Room.rolling(outside);
            room.followAndVote();
            Person pupil = new Person(outside);
            assertThat(pupil.send(pupil.form(room.pupils(), "name", "Ana").header("Origin", origin))
                            .statusCode())
                    .isEqualTo(303);
            server.close();

            assertThat(outside.get(room.teacher()).statusCode()).isEqualTo(502);
            assertThat(Files.readString(folder.resolve("access.log")) + nginx.printed())
                    .contains(room.pupils())
                    .doesNotContain(room.teacher());
        }
    }

    @Test
    void aDownloadThatIsCutBehindNginxIsSeenAsCut() throws Exception {
        int port = Child.freePort();
        try (ServerSocket app = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Child unused = nginx(port, app.getLocalPort(), "")) {
            app.setSoTimeout(60_000);
            Client outside = new Client("http://127.0.0.1:" + port);
            CompletableFuture<?> download = CompletableFuture.supplyAsync(() -> outside.get("/dice/r/ID/steps.csv"));
            answerAndDie(app);

            assertThatThrownBy(download::join).hasCauseInstanceOf(UncheckedIOException.class);
        }
    }

    /** As any server must, it sends chunks only where they are understood; otherwise closing ends the body. */
    private static void answerAndDie(ServerSocket app) throws IOException {
        try (Socket socket = app.accept()) {
            List<String> head = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            boolean chunked = head.get(0).endsWith("HTTP/1.1") && !head.contains("Connection: close");
            String rest = chunked ? "Transfer-Encoding: chunked\r\n\r\n5\r\nstep,\r\n" : "\r\nstep,";
            socket.getOutputStream().write(("HTTP/1.1 200 OK\r\n" + rest).getBytes(UTF_8));
        }
    }

    /** The manual's own server block, moved to loopback and given a certificate made here. */
    private Child nginx(int port, int appPort, String ssl) throws Exception {
        Path nginx = Programs.require(
                "nginx",
                Programs.onPath("nginx")
                        .or(() -> Optional.of(Path.of("/usr/sbin/nginx")).filter(Files::isExecutable)));
        String request =
                "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout school.example.key -out school.example.crt";
        List<String> command = new ArrayList<>(List.of(request.split(" ")));
        command.add(0, Programs.require("openssl").toString());
        try (Child openssl = new Child(folder, Map.of(), command)) {
            assertThat(openssl.exitStatus()).isZero();
        }
        String block = documentedBlock()
                .replace("listen 443 ssl", "listen 127.0.0.1:" + port + ssl)
                .replace(":8080;", ":" + appPort + ";")
                .replace("/etc/ssl/", "");
        Files.writeString(folder.resolve("nginx.conf"), NGINX_CONF.formatted(block));
        Child child = new Child(
                folder, Map.of(), List.of(nginx.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr"));
        Eventually.holds(
                "nginx listens",
                () -> Files.exists(folder.resolve("nginx.pid"))
                        || !child.printed().isEmpty());
        return child;
    }

    private static String documentedBlock() throws IOException {
        return Files.readString(Path.of("docs", "operations.md"))
                .split("```nginx")[1]
                .split("```")[0];
    }
}
