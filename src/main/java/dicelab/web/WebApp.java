package dicelab.web;

import dicelab.Internal;
import dicelab.Registry;
import dicelab.classroom.ClassLimits;
import dicelab.classroom.Classes;
import dicelab.puzzle.Puzzles;
import dicelab.store.Store;
import dicelab.store.StoreException;
import dicelab.store.StoreSettings;
import dicelab.web.classroom.ClassServlet;
import dicelab.web.diagnosis.DiagnosisServlet;
import dicelab.web.diagnosis.DiagnosisViews;
import dicelab.web.input.InputServlet;
import dicelab.web.result.ResultServlet;
import dicelab.web.sets.SetServlet;
import dicelab.web.site.Site;
import dicelab.web.site.StaticServlet;
import dicelab.web.teaching.TeachingServlet;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.ServletRegistration;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wires the app into a servlet container: the jar's Jetty, or any that the WAR is deployed to. */
public final class WebApp implements ServletContextListener {
    private static final Logger LOG = LoggerFactory.getLogger(WebApp.class);

    private final Address address;
    private final Store store;
    private final Puzzles puzzles;
    private final Duration classLifetime;
    private @Nullable Site started;
    private @Nullable Classes classes;

    /** For a container, which is set up by the environment. A bad setting or store fails the deployment. */
    public WebApp() {
        puzzles = Registry.PUZZLES;
        try {
            address = Address.from(System.getenv(), false);
            classLifetime = ClassLimits.lifetime(System.getenv());
            store = Store.open(StoreSettings.from(System.getenv()));
        } catch (IllegalArgumentException | StoreException e) {
            LOG.error("Dice Lab cannot start. {}", e.getMessage());
            throw e;
        }
    }

    /** Takes over the store, and closes it when the container stops. */
    public WebApp(Address address, Store store) {
        this(address, store, Registry.PUZZLES);
    }

    @Internal
    public WebApp(Address address, Store store, Puzzles puzzles) {
        this(address, store, puzzles, ClassLimits.USUAL_LIFETIME);
    }

    @Internal
    public WebApp(Address address, Store store, Puzzles puzzles, Duration classLifetime) {
        this.classLifetime = classLifetime;
        this.address = address;
        this.store = store;
        this.puzzles = puzzles;
    }

    @Override
    public void contextInitialized(ServletContextEvent event) {
        ServletContext context = event.getServletContext();
        Site site = new Site(address, store, puzzles);
        started = site;
        DiagnosisViews diagnoses = new DiagnosisViews(site);
        map(context, "input", new InputServlet(site), "/*");
        map(context, "result", new ResultServlet(site), "/r/*");
        map(
                context,
                "diagnosis",
                new DiagnosisServlet(site, diagnoses),
                "/c/*",
                "/PUZZLE/checkup/*",
                "/PUZZLE/runs/*",
                "/PUZZLE/kit.py/*",
                "/PUZZLE/Kit.java/*",
                "/dicelab.jar/*");
        map(
                context,
                "teaching",
                new TeachingServlet(site),
                "/PUZZLE/lesson/*",
                "/PUZZLE/mistakes/*",
                "/PUZZLE/pack.zip/*",
                "/PUZZLE/cases.zip/*");
        classes = new Classes(store, classLifetime);
        map(context, "class", new ClassServlet(site, classes, diagnoses), "/class/*", "/t/*", "/p/*", "/j/*");
        map(context, "sets", new SetServlet(site), "/sets/*", "/s/*");
        map(context, "static", new StaticServlet(site), "/static/*", "/favicon.ico/*");
        map(context, "health", new HealthServlet(site, store), "/healthz/*");
    }

    @Override
    public void contextDestroyed(ServletContextEvent event) {
        stopWaiting();
        if (started != null) {
            started.close();
        }
        store.close();
    }

    /** Answers the phones that wait for news of their class, which would otherwise hold up a graceful stop. */
    @Internal
    public void stopWaiting() {
        if (classes != null) {
            classes.close();
        }
    }

    /** Maps each pattern for every puzzle, and under the public prefix too, which a proxy may have left on. */
    private void map(ServletContext context, String name, Servlet servlet, String... patterns) {
        String[] mappings = Stream.of(patterns)
                .flatMap(pattern -> puzzles.all().stream().map(puzzle -> pattern.replace("PUZZLE", puzzle.id())))
                .flatMap(pattern ->
                        pattern.equals("/*") ? Stream.of(pattern) : Stream.of(pattern, address.prefix() + pattern))
                .distinct()
                .toArray(String[]::new);
        ServletRegistration.Dynamic registration = context.addServlet(name, servlet);
        registration.setAsyncSupported(true);
        registration.addMapping(mappings);
    }
}
