package dicelab.web.site;

import dicelab.text.Message;

/** Why a request was not served. */
record ErrorPage(int status, Message title, Message message) implements Page {

    @Override
    public String template() {
        return "site/error";
    }
}
