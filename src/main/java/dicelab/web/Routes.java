package dicelab.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table of routes. In a pattern, a segment such as {@code {id}} matches any one segment of a path. */
final class Routes {
    private final List<Route> all = new ArrayList<>();

    /** Makes the reply to a visit, or throws a {@link Problem}. */
    @FunctionalInterface
    interface Handler {
        Reply reply(Visit visit);
    }

    /** How a route is served. */
    enum Kind {
        PAGE,
        GET,
        FORM,
        PASTE
    }

    record Route(Kind kind, List<String> pattern, Handler handler) {

        String method() {
            return kind == Kind.PAGE || kind == Kind.GET ? "GET" : "POST";
        }

        Map<String, String> variables(String[] segments) {
            Map<String, String> variables = new HashMap<>();
            for (int i = 0; i < segments.length; i++) {
                String part = pattern.get(i);
                if (part.startsWith("{")) {
                    variables.put(part.substring(1, part.length() - 1), segments[i]);
                }
            }
            return variables;
        }

        private boolean matches(String[] segments) {
            boolean matches = segments.length == pattern.size();
            for (int i = 0; matches && i < segments.length; i++) {
                matches = pattern.get(i).startsWith("{") || pattern.get(i).equals(segments[i]);
            }
            return matches;
        }
    }

    /** A GET whose reply depends on its URL and language alone, and so is kept for the next visitor. It must not stream. */
    void page(String pattern, Handler handler) {
        all.add(new Route(Kind.PAGE, List.of(segments(pattern)), handler));
    }

    /** A GET whose reply is made each time. */
    void get(String pattern, Handler handler) {
        all.add(new Route(Kind.GET, List.of(segments(pattern)), handler));
    }

    /** A POST of a few short fields, which its handler finds in {@link Visit#form()}. */
    void form(String pattern, Handler handler) {
        all.add(new Route(Kind.FORM, List.of(segments(pattern)), handler));
    }

    /** A POST of any size. Its handler runs under a lease on {@link Site#work()}, and must not ask for a second. */
    void paste(String pattern, Handler handler) {
        all.add(new Route(Kind.PASTE, List.of(segments(pattern)), handler));
    }

    /** The routes with this path, whatever their method. */
    List<Route> at(String[] segments) {
        List<Route> found = new ArrayList<>(2);
        for (Route route : all) {
            if (route.matches(segments)) {
                found.add(route);
            }
        }
        return found;
    }

    /** Leaves out the leading slash, and any trailing ones. */
    static String[] segments(String path) {
        return path.length() <= 1 ? new String[0] : path.substring(1).split("/", 0);
    }
}
