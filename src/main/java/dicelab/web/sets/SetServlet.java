package dicelab.web.sets;

import dicelab.Internal;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.result.QrCode;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PageServlet;
import dicelab.web.site.SetItem;
import dicelab.web.site.SetPlace;
import dicelab.web.site.Site;

/** A set, and the form that makes one. */
@Internal
public final class SetServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public SetServlet(Site site) {
        super(site);
        SetForm form = new SetForm(site);
        // Not cached, since it opens the set that this browser saved last.
        routes.get("/sets", form::begin);
        routes.paste("/sets", form::submit);
        routes.page("/s/{id}", request -> page(request, site));
        routes.page("/s/{id}/edit", form::edit);
        routes.page("/s/{id}/handout", request -> site.render(request, HandoutPage.of(request, site)));
        routes.page("/s/{id}/qr.svg", request -> qrCode(request, site));
        routes.page("/s/{id}/{number}", request -> present(request, site, request.variable("number")));
    }

    private static Reply page(PageRequest request, Site site) {
        return request.query().text("view").filter("present"::equals).isPresent()
                ? present(request, site, "1")
                : site.render(request, SetPage.of(request, site));
    }

    /** A result plays in its own Present. Any item may be framed, which is how full screen lasts from one to the next. */
    private static Reply present(PageRequest request, Site site, String number) {
        if (!number.matches("[0-9]{1,9}")) {
            throw HttpError.noPage();
        }
        SetPlace place = SetPlace.of(request, site, request.id(), Integer.parseInt(number));
        SetItem item = site.sets().item(place.item().path());
        if (item instanceof SetItem.Result result) {
            return request.redirect(place.keptBy(result.at()).urls(request).present());
        }
        return site.render(request, new SlidePage(place, new ItemViews(request).of(item)))
                .inAnyFrame();
    }

    private static Reply qrCode(PageRequest request, Site site) {
        String title = site.sets().load(request.id()).title();
        String link = request.shareable(request.urls().set(request.id()).page());
        return Reply.of(
                Reply.SVG, QrCode.svg(link, Message.of("result.share.qr", title).in(request.language())));
    }
}
