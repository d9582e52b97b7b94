package dicelab.web.http;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A table of routes for requests of type R. In a pattern, a segment such as {@code {id}} matches any one segment of a
 * path. A handler makes the reply, or throws an {@link HttpError}. One that would have to wait is
 * {@link Postponed} and run again, so it must not catch every {@link RuntimeException}.
 */
@Internal
public final class Routes<R> {
    private final List<Route<R>> all = new ArrayList<>();

    /** How a route is served. */
    public enum Kind {
        PAGE,
        GET,
        FORM,
        PASTE
    }

    public record Route<R>(Kind kind, List<String> pattern, Function<R, Reply> handler) {

        public String method() {
            return kind == Kind.PAGE || kind == Kind.GET ? "GET" : "POST";
        }

        public Map<String, String> variables(String[] segments) {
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

    /** A GET whose reply depends on its URL and language alone, and so is kept for the next visitor. */
    public void page(String pattern, Function<R, Reply> handler) {
        all.add(new Route<>(Kind.PAGE, List.of(segments(pattern)), handler));
    }

    /** A GET whose reply is made each time. */
    public void get(String pattern, Function<R, Reply> handler) {
        all.add(new Route<>(Kind.GET, List.of(segments(pattern)), handler));
    }

    /** A POST of a few short fields. */
    public void form(String pattern, Function<R, Reply> handler) {
        all.add(new Route<>(Kind.FORM, List.of(segments(pattern)), handler));
    }

    /** A POST of any size. Its handler runs once there is room for a text of that size. */
    public void paste(String pattern, Function<R, Reply> handler) {
        all.add(new Route<>(Kind.PASTE, List.of(segments(pattern)), handler));
    }

    /** The routes with this path, whatever their method. */
    public List<Route<R>> at(String[] segments) {
        List<Route<R>> found = new ArrayList<>(2);
        for (Route<R> route : all) {
            if (route.matches(segments)) {
                found.add(route);
            }
        }
        return found;
    }

    /** Leaves out the leading slash, and any trailing ones. */
    public static String[] segments(String path) {
        return path.length() <= 1 ? new String[0] : path.substring(1).split("/", 0);
    }
}
