package dicelab.web;

import dicelab.store.Store;
import dicelab.web.http.Reply;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;

/** Tells a monitor whether the store answers. */
final class HealthServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    HealthServlet(Site site, Store store) {
        super(site);
        routes.get(
                "/healthz",
                request -> store.answers()
                        ? Reply.text("ok\n")
                        : Reply.text("The store is down.\n").withStatus(Reply.UNAVAILABLE));
    }
}
