package dicelab.web.site;

import dicelab.text.Message;

/**
 * Why a request was not served.
 *
 * @param unsent whether a form was turned away unread, and may be sent again as it is
 */
record ErrorPage(int status, Message title, Message message, boolean unsent) implements Page {

    @Override
    public String template() {
        return "site/error";
    }
}
