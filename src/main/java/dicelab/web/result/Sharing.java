package dicelab.web.result;

import dicelab.text.Message;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Preview;
import dicelab.web.site.Urls;

/**
 * The ways to hand on the step on show, with its start and the view's choices.
 *
 * @param link a whole URL, which leaves the language to whoever opens it
 * @param snippet HTML that embeds the step in another site, in this page's language
 * @param picture a whole URL
 */
record Sharing(String link, String qrCode, boolean isPrivate, String snippet, String picture) {

    static Sharing of(PageRequest request, Urls.Result urls) {
        Urls.Result worded = urls.in(request.language());
        Html snippet = new Html()
                .tag("<iframe src=\"")
                .text(request.shareable(worded.view(ResultViews.EMBED)))
                .tag("\" title=\"Dice Lab\" width=\"100%\" height=\"600\"></iframe>");
        return new Sharing(
                request.shareable(urls.link()),
                urls.qrCode(),
                request.isPrivate(),
                snippet.toString(),
                request.shareable(worded.pngFile()));
    }

    /** An HTTPS page may not frame a plain HTTP one. */
    public boolean isPlainHttp() {
        return link.startsWith("http:");
    }

    Preview preview(Message sentence) {
        return new Preview(sentence, link, picture);
    }
}
