package dicelab.drawing;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** An element of a picture, read back from its markup, which must be well-formed XML. */
public record Drawn(Element element) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d*\\.?\\d+");

    public static Drawn of(Figure figure) {
        return parse(figure.html());
    }

    public static Drawn parse(String markup) {
        try {
            return new Drawn(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(markup)))
                    .getDocumentElement());
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new AssertionError("Not well-formed: " + markup, e);
        }
    }

    /** The elements inside this one that have this class or this tag, in order. */
    public List<Drawn> all(String name) {
        List<Drawn> found = new ArrayList<>();
        NodeList inside = element.getElementsByTagName("*");
        for (int i = 0; i < inside.getLength(); i++) {
            Drawn drawn = new Drawn((Element) inside.item(i));
            if (drawn.is(name) || drawn.element.getTagName().equals(name)) {
                found.add(drawn);
            }
        }
        return found;
    }

    /** The first element at the end of a path of classes or tags, each inside the last. */
    public Drawn first(String... path) {
        Drawn drawn = this;
        for (String name : path) {
            drawn = drawn.all(name).stream().findFirst().orElseThrow(() -> new AssertionError("No " + name));
        }
        return drawn;
    }

    public List<String> words(String name) {
        return all(name).stream().map(Drawn::text).toList();
    }

    public boolean is(String style) {
        return List.of(attribute("class").split(" ")).contains(style);
    }

    public String text() {
        return element.getTextContent();
    }

    public String attribute(String name) {
        return element.getAttribute(name);
    }

    public double[] numbers(String attribute) {
        return NUMBER.matcher(attribute(attribute))
                .results()
                .map(MatchResult::group)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
