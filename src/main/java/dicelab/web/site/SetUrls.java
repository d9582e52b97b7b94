package dicelab.web.site;

import dicelab.Internal;
import dicelab.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * The URLs of one set. Its items are numbered from 1.
 *
 * @param language the one to carry on, if any
 */
@Internal
public record SetUrls(String page, @Nullable Language language) {
    /** An item on the projector. */
    public String item(int number) {
        return page + "/" + number + (language == null ? "" : "?lang=" + language.code());
    }

    public String edit() {
        return page + "/edit";
    }

    public String handout() {
        return page + "/handout";
    }

    public String qrCode() {
        return page + "/qr.svg";
    }
}
