package dicelab.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Programs;
import dicelab.web.Client;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The Tomcat that the build unpacks, started by its own script, on loopback, and driven through its manager. */
final class Tomcat implements AutoCloseable {
    static final Path WAR = Path.of("target", "dicelab.war");
    static final String CONTEXT = "/school/dice";

    private static final String SERVER_XML = """
            <Server port="-1">
              <Listener className="org.apache.catalina.core.JreMemoryLeakPreventionListener"/>
              <Listener className="org.apache.catalina.core.ThreadLocalLeakPreventionListener"/>
              <Service name="Catalina">
                <Connector address="127.0.0.1" port="%d"/>
                <Engine name="Catalina" defaultHost="localhost">
                  <Realm className="org.apache.catalina.realm.MemoryRealm"/>
                  <Host name="localhost" appBase="webapps" autoDeploy="false">
                    <Context path="/manager" docBase="${catalina.home}/webapps/manager" privileged="true"/>
                  </Host>
                </Engine>
              </Service>
            </Server>
            """;
    private static final String USERS_XML =
            "<tomcat-users><user username='test' password='%s' roles='manager-script'/></tomcat-users>";

    private final String password = UUID.randomUUID().toString();
    private final Client root;
    private final Child process;

    Tomcat(Path base, Map<String, String> settings) throws Exception {
        this("tomcat", base, settings);
    }

    /** {@code name} is that of its folder in {@code target}. */
    Tomcat(String name, Path base, Map<String, String> settings) throws Exception {
        Path home = Path.of("target", name).toAbsolutePath();
        int port = Child.freePort();
        root = new Client("http://127.0.0.1:" + port);
        for (String folder : List.of("conf", "temp", "webapps")) {
            Files.createDirectories(base.resolve(folder));
        }
        Files.copy(home.resolve("conf/web.xml"), base.resolve("conf/web.xml"));
        Files.writeString(base.resolve("conf/server.xml"), SERVER_XML.formatted(port));
        Files.writeString(base.resolve("conf/tomcat-users.xml"), USERS_XML.formatted(password));

        Map<String, String> environment = new HashMap<>(settings);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("CATALINA_BASE", base.toString());
        environment.put("CATALINA_OPTS", "-Xmx256m -Duser.language=en " + Programs.QUICK_START);
        String script = home.resolve("bin/catalina.sh").toString();
        process = new Child(base, environment, List.of(Programs.require("sh").toString(), script, "run"));
        process.await("Server startup in");
    }

    /** Gives the manager's answer, which starts with OK or FAIL. */
    String deploy() throws IOException {
        return root.send(
                        root.request("/manager/text/deploy?path=" + CONTEXT, "Authorization", login())
                                .PUT(BodyPublishers.ofFile(WAR)),
                        BodyHandlers.ofString())
                .body();
    }

    String manage(String command) {
        return root.get("/manager/text/" + command, "Authorization", login()).body();
    }

    Client app() {
        return new Client(root.url(CONTEXT));
    }

    String log() throws IOException {
        return process.printed();
    }

    @Override
    public void close() {
        process.close();
    }

    private String login() {
        return "Basic " + Base64.getEncoder().encodeToString(("test:" + password).getBytes(UTF_8));
    }
}
