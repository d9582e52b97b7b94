package dicelab.web;

import dicelab.Internal;
import dicelab.Registry;
import dicelab.puzzle.Puzzles;
import dicelab.store.Store;
import dicelab.store.StoreException;
import dicelab.store.StoreSettings;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wires the app into a servlet container: the jar's Jetty, or any that the WAR is deployed to. */
public final class WebApp implements ServletContextListener {
    private static final Logger LOG = LoggerFactory.getLogger(WebApp.class);

    private final Address address;
    private final Store store;
    private final Puzzles puzzles;

    /** For a container, which is set up by the environment. A bad setting or store fails the deployment. */
    public WebApp() {
        puzzles = Registry.PUZZLES;
        try {
            address = Address.from(System.getenv(), false);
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
        this.puzzles = puzzles;
        this.address = address;
        this.store = store;
    }

    @Override
    public void contextInitialized(ServletContextEvent event) {
        StaticFiles files = new StaticFiles();
        Templates templates = new Templates(puzzles, files.styleVersion());
        Site site = new Site(puzzles, new Links(puzzles, store), templates, Budget.forWork());

        Routes routes = new Routes();
        files.addTo(routes);
        routes.get("/healthz", visit -> health());
        new ResultPage(site).addTo(routes);
        new Downloads(site).addTo(routes);
        new InputPages(site).addTo(routes);
        DiagnosisRoutes.addTo(routes, site);
        LessonRoutes.addTo(routes, site);
        PracticeRoutes.addTo(routes, site);

        FrontServlet servlet = new FrontServlet(routes, address, site);
        event.getServletContext().addServlet("dicelab", servlet).addMapping("/*");
    }

    @Override
    public void contextDestroyed(ServletContextEvent event) {
        store.close();
    }

    private Reply health() {
        return store.answers()
                ? Reply.text("ok\n")
                : Reply.text("The store is down.\n").withStatus(Reply.UNAVAILABLE);
    }
}
