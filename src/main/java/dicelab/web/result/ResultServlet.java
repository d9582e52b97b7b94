package dicelab.web.result;

import dicelab.Internal;
import dicelab.web.diagnosis.CheckForm;
import dicelab.web.input.InputForm;
import dicelab.web.input.WhatIfForm;
import dicelab.web.site.PageServlet;
import dicelab.web.site.ResultStep;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import dicelab.web.teaching.PracticeForm;
import dicelab.web.teaching.WorksheetPage;

/** A result, and all that can be done with it. */
@Internal
public final class ResultServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public ResultServlet(Site site) {
        super(site);
        ResultViews views = new ResultViews(site);
        routes.page("/r/{id}", views::page);
        routes.page("/r/{id}/fragment", views::fragment);

        Downloads downloads = new Downloads(site);
        routes.get("/r/{id}/input.txt", downloads::input);
        routes.get("/r/{id}/output.txt", downloads::output);
        routes.get("/r/{id}/steps.csv", downloads::steps);
        routes.page("/r/{id}/qr.svg", downloads::qrCode);

        StepPictures pictures = new StepPictures(site);
        routes.page("/r/{id}/step.svg", pictures::svg);
        routes.page("/r/{id}/step.png", pictures::png);
        routes.page("/r/{id}/steps.gif", pictures::gif);
        routes.page(
                "/r/{id}/pictures",
                request -> site.render(request, PicturesPage.of(request, ResultStep.of(request, site))));

        routes.get("/r/{id}/add-to-set", request -> {
            String path = new SetItem.Result(ResultStep.of(request, site)).path();
            return request.redirect(request.urls().addToSet(path));
        });

        WhatIfForm whatIf = new WhatIfForm(site);
        routes.page("/r/{id}/edit", new InputForm(site)::edit);
        routes.form("/r/{id}/extend", whatIf::extend);
        routes.form("/r/{id}/random", whatIf::generate);

        routes.paste("/r/{id}/check", new CheckForm(site)::submit);
        routes.page("/r/{id}/worksheet", request -> site.render(request, WorksheetPage.of(request, site)));
        routes.page(
                "/r/{id}/print", request -> site.render(request, PrintPage.of(request, ResultStep.of(request, site))));

        // Not cached, since each shows one person's score.
        PracticeForm practice = new PracticeForm(site);
        routes.get("/r/{id}/practice", practice::ask);
        routes.get("/r/{id}/practice/answer", practice::explain);
        routes.get("/r/{id}/practice/summary", practice::sumUp);
        routes.form("/r/{id}/practice", practice::take);
        routes.form("/r/{id}/practice/restart", practice::restart);
    }
}
