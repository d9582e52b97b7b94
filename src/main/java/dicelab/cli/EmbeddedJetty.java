package dicelab.cli;

import dicelab.text.Message;
import dicelab.web.WebApp;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.component.LifeCycle;

/** The servlet container inside the jar. When it is stopped, by SIGTERM too, it finishes the requests in flight. */
final class EmbeddedJetty implements AutoCloseable {
    private static final int GRACE_SECONDS = 30;
    private static final int WAITING_CONNECTIONS = 1024;

    /** Left to itself the system grows it to megabytes, and filling that for each stalled reader holds up other pages. */
    private static final int SEND_BUFFER = 64 * 1024;

    private final Server server = new Server();
    private final ServerConnector connector;

    private EmbeddedJetty() {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        connector.setAcceptedSendBufferSize(SEND_BUFFER);
        server.addConnector(connector);
        server.setStopAtShutdown(true);
    }

    /** Takes the port, or any free one if it is 0. */
    static EmbeddedJetty listen(InetAddress host, int port) throws Failure {
        EmbeddedJetty jetty = new EmbeddedJetty();
        jetty.connector.setHost(host.getHostAddress());
        jetty.connector.setPort(port);
        try {
            jetty.connector.open();
        } catch (IOException e) {
            String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new Failure(
                    Exit.FAILED, Message.of("cli.serve.no-port", host.getHostAddress(), port, String.valueOf(cause)));
        }
        return jetty;
    }

    /** {@code base} is what the app's links start with. */
    void serve(WebApp app, String base) {
        ServletContextHandler context = new ServletContextHandler();
        context.addEventListener(app);
        server.setErrorHandler(new UnreadRequestPage(base));
        GracefulHandler inFlight = new GracefulHandler(context);
        server.setHandler(inFlight);
        // Jetty's own stop timeout would either cut off an upload that pauses, or wait for every idle browser.
        server.addEventListener(new LifeCycle.Listener() {
            @Override
            public void lifeCycleStopping(LifeCycle event) {
                CompletableFuture<Void> finished = inFlight.shutdown();
                app.stopWaiting();
                finished.completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                        .join();
            }
        });
        LifeCycle.start(server);
    }

    int port() {
        return connector.getLocalPort();
    }

    void join() throws InterruptedException {
        server.join();
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
        connector.close();
    }
}
