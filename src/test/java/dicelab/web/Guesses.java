package dicelab.web;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;

/** Bodies for the practice form. */
public final class Guesses {
    private Guesses() {}

    /** The first choice for each part of the question on this page. */
    public static String first(Client app, String practice) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (DomNode node : app.open(practice).querySelectorAll("input[type=radio]")) {
            DomElement choice = (DomElement) node;
            fields.putIfAbsent(choice.getAttribute("name"), choice.getAttribute("value"));
        }
        StringJoiner body = new StringJoiner("&");
        fields.forEach((name, value) -> body.add(name + "=" + value));
        return body.toString();
    }
}
