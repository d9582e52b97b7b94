package dicelab.cli;

import dicelab.classroom.ClassLimits;
import dicelab.store.Store;
import dicelab.store.StoreException;
import dicelab.store.StoreSettings;
import dicelab.text.Message;
import dicelab.web.Address;
import dicelab.web.WebApp;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the web app until the process is told to stop. */
@Command(name = "serve")
final class ServeCommand implements Subcommand {
    private static final int LAST_PORT = 65_535;

    private final Map<String, String> given = new HashMap<>();

    @Mixin
    StoreOptions store = new StoreOptions();

    @Option(names = "--host", paramLabel = "H")
    void host(String host) {
        given.put("DICELAB_HOST", host);
    }

    @Option(names = "--port", paramLabel = "P")
    void port(String port) {
        given.put("DICELAB_PORT", port);
    }

    @Option(names = "--public-url", paramLabel = "URL")
    void publicUrl(String url) {
        given.put("DICELAB_PUBLIC_URL", url);
    }

    @Option(names = "--class-days", paramLabel = "N")
    void classDays(String days) {
        given.put("DICELAB_CLASS_DAYS", days);
    }

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException, Failure {
        start(terminal).join();
        return Exit.OK;
    }

    /** Returns once requests are being served and the address is printed. */
    EmbeddedJetty start(Terminal terminal) throws IOException, Failure {
        Map<String, String> settings = new HashMap<>(terminal.environment());
        settings.putAll(given);
        settings.values().removeIf(String::isBlank);
        String host = settings.getOrDefault("DICELAB_HOST", "127.0.0.1").strip();
        InetAddress listening = resolve(host);
        int port = portOf(settings.getOrDefault("DICELAB_PORT", "8080").strip());
        Address address = addressOf(settings, listening.isLoopbackAddress());
        Duration classLifetime = lifetimeOf(settings);
        StoreSettings storeSettings = store.settings(terminal);

        // The port comes first, so that a second copy started by mistake makes no data folder.
        EmbeddedJetty jetty = EmbeddedJetty.listen(listening, port);
        try {
            jetty.serve(
                    new WebApp(address, Store.open(storeSettings), terminal.puzzles(), classLifetime),
                    address.base(""));
        } catch (StoreException e) {
            jetty.close();
            throw new Failure(Exit.FAILED, e.message());
        }

        String named = listening.isAnyLocalAddress() ? "127.0.0.1" : host;
        String here = named.contains(":") && !named.startsWith("[") ? "[" + named + "]" : named;
        terminal.say(Message.of("cli.serve.ready", "http://" + here + ":" + jetty.port() + "/"));
        terminal.say(
                address.isPrivate()
                        ? Message.of("cli.serve.private")
                        : Message.of(
                                "cli.serve.shared",
                                address.origin("http", here, jetty.port()) + address.base("") + "/"));
        if (listening.isAnyLocalAddress()) {
            for (String other : address.otherHosts()) {
                terminal.say(Message.of("cli.serve.other", "http://" + other + ":" + jetty.port() + "/"));
            }
        }
        return jetty;
    }

    private static InetAddress resolve(String host) throws Failure {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.serve.bad-host", host));
        }
    }

    private static int portOf(String text) throws Failure {
        if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > LAST_PORT) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.serve.bad-port", text));
        }
        return Integer.parseInt(text);
    }

    private static Duration lifetimeOf(Map<String, String> settings) throws Failure {
        try {
            return ClassLimits.lifetime(settings);
        } catch (IllegalArgumentException e) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.serve.bad-days"));
        }
    }

    private static Address addressOf(Map<String, String> settings, boolean loopbackOnly) throws Failure {
        try {
            return Address.from(settings, loopbackOnly);
        } catch (IllegalArgumentException e) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.serve.bad-url"));
        }
    }
}
