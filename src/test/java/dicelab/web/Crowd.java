package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Many phones at once, each on a connection of its own: more than a container has threads. Closing hangs them up. */
public final class Crowd implements AutoCloseable {
    public static final int CLASS = 300;

    private final List<Wire> phones = new ArrayList<>();

    private Crowd() {}

    /** Each phone asks for one of the paths, and reads nothing yet. */
    public static Crowd asking(Client app, List<String> paths) throws IOException {
        Crowd crowd = new Crowd();
        for (String path : paths) {
            crowd.phones.add(new Wire(app, "GET", path));
        }
        return crowd;
    }

    /** Each phone asks for a file eight times over, since the buffers of loopback would swallow one of a few megabytes. */
    public static Crowd stalling(Client app, int phones, String path) throws IOException {
        Crowd crowd = asking(app, Collections.nCopies(phones, path));
        URI url = URI.create(app.url(path));
        for (Wire phone : crowd.phones) {
            phone.send(("GET " + url.getRawPath() + " HTTP/1.1\r\nHost: " + url.getAuthority() + "\r\n\r\n").repeat(7));
        }
        return crowd;
    }

    /** Each phone posts a form to one of the paths. The bodies follow 100 ms after the last head. */
    public static Crowd postingLate(Client app, List<String> paths, String body)
            throws IOException, InterruptedException {
        Crowd crowd = new Crowd();
        for (String path : paths) {
            crowd.phones.add(Wire.posting(app, path, body.length()));
        }
        Thread.sleep(100);
        for (Wire phone : crowd.phones) {
            phone.send(body);
        }
        return crowd;
    }

    /** A class sends the first choice for each part of a result's first practice question. */
    public static Crowd guessingLate(Client app, String result) throws IOException, InterruptedException {
        String practice = result + "/practice?step=0";
        Map<String, String> fields = new LinkedHashMap<>();
        Matcher choice = Pattern.compile("<input [^>]*type=\"radio\"[^>]*>")
                .matcher(app.get(practice).body());
        while (choice.find()) {
            fields.putIfAbsent(attribute(choice.group(), "name"), attribute(choice.group(), "value"));
        }
        StringJoiner body = new StringJoiner("&");
        fields.forEach((name, value) -> body.add(name + "=" + value));
        return postingLate(app, Collections.nCopies(CLASS, practice), body.toString());
    }

    /** A class sends one output for each of these results, and gives the diagnoses' paths. */
    public static List<String> checking(Client app, List<String> results, String output)
            throws IOException, InterruptedException {
        List<String> forms = results.stream().map(result -> result + "/check").toList();
        try (Crowd crowd = postingLate(app, forms, "output=" + output)) {
            List<String> diagnoses = new ArrayList<>();
            for (Wire phone : crowd.phones) {
                String head = phone.head();
                assertThat(head).startsWith("HTTP/1.1 303");
                diagnoses.add(head.replaceFirst("(?s).*Location: \\S*(/c/\\S+).*", "$1"));
            }
            return diagnoses;
        }
    }

    /** Reads the head of each reply, and no more. */
    public List<Integer> statuses() throws IOException {
        List<Integer> statuses = new ArrayList<>();
        for (Wire phone : phones) {
            statuses.add(phone.status());
        }
        return statuses;
    }

    public Wire first() {
        return phones.get(0);
    }

    @Override
    public void close() throws IOException {
        for (Wire phone : phones) {
            phone.close();
        }
    }

    private static String attribute(String tag, String name) {
        return tag.replaceFirst("(?s).*\\s" + name + "=\"([^\"]*)\".*", "$1");
    }
}
