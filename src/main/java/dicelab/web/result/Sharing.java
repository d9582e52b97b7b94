package dicelab.web.result;

import dicelab.web.site.PageRequest;
import dicelab.web.site.Urls;

/**
 * The ways to hand on the step on show, with its start and the view's choices.
 *
 * @param link a whole URL, which leaves the language to whoever opens it
 * @param snippet HTML that embeds the step in another site, in this page's language
 */
record Sharing(String link, String qrCode, boolean isPrivate, String snippet) {

    static Sharing of(PageRequest request, Urls.Result urls) {
        Html snippet = new Html()
                .tag("<iframe src=\"")
                .text(request.shareable(urls.in(request.language()).view(ResultViews.EMBED)))
                .tag("\" title=\"Dice Lab\" width=\"100%\" height=\"600\"></iframe>");
        return new Sharing(request.shareable(urls.link()), urls.qrCode(), request.isPrivate(), snippet.toString());
    }
}
