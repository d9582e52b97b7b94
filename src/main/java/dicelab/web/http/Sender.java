package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.stream.Stream;

/** Whose page made a browser send a POST. No page can change the headers that tell. */
@Internal
public enum Sender {
    /** Or no page at all: a script sends none of the headers, and holds no one else's cookies. */
    THIS_SITE,
    /** A page that names no referrer, or a sandboxed frame. It could be anyone's. */
    UNNAMED,
    OTHER_SITE;

    /** Over plain HTTP browsers send no Sec-Fetch-Site, and the origin is held against the Host and the public one. */
    public static Sender of(HttpServletRequest request, String publicOrigin) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return site.equals("same-origin") || site.equals("none") ? THIS_SITE : OTHER_SITE;
        }
        String origin = request.getHeader("Origin");
        String page = origin == null ? request.getHeader("Referer") : origin;
        if (page == null) {
            return THIS_SITE;
        }
        if (page.equals("null")) {
            return UNNAMED;
        }
        String host = request.getHeader("Host");
        String named = (page + "/").toLowerCase(Locale.ROOT);
        return Stream.of(publicOrigin, "http://" + host, "https://" + host)
                        .anyMatch(ours -> named.startsWith(ours.toLowerCase(Locale.ROOT) + "/"))
                ? THIS_SITE
                : OTHER_SITE;
    }
}
