package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.MalformedURLException;
import java.util.ArrayList;
import java.util.List;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;

/** Where a page leads. */
final class Addresses {

    private Addresses() {}

    /** Every link, form, style sheet, script and picture, as a browser resolves it. */
    static List<String> in(HtmlPage page) throws MalformedURLException {
        List<String> addresses = new ArrayList<>();
        for (String attribute : List.of("href", "src", "action", "formaction")) {
            for (DomNode node : page.querySelectorAll("[" + attribute + "]")) {
                addresses.add(page.getFullyQualifiedUrl(((DomElement) node).getAttribute(attribute))
                        .toString());
            }
        }
        assertThat(addresses).isNotEmpty();
        return addresses;
    }
}
