package dicelab.web.site;

import dicelab.Internal;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The values that a URL gives to the {@link ViewOption}s. */
@Internal
public final class ViewChoices {
    public static final ViewChoices NONE = new ViewChoices(new EnumMap<>(ViewOption.class), Map.of());

    private final EnumMap<ViewOption, List<String>> chosen;
    private final Map<String, String> carried;

    private ViewChoices(EnumMap<ViewOption, List<String>> chosen, Map<String, String> carried) {
        this.carried = carried;
        this.chosen = chosen;
    }

    /** An empty field chooses nothing. A value that the puzzle does not offer is an error that lists those it does. */
    static ViewChoices of(Fields query, Puzzle puzzle) {
        ViewChoices choices = NONE;
        for (ViewOption option : ViewOption.values()) {
            String text = query.text(option.field()).orElse("");
            if (!text.isEmpty()) {
                choices = choices.with(option, read(text, option, puzzle));
            }
        }
        return choices;
    }

    /** The ids that are chosen, in the URL's order; empty if none is. */
    public List<String> get(ViewOption option) {
        return chosen.getOrDefault(option, List.of());
    }

    public ViewChoices with(ViewOption option, List<String> ids) {
        EnumMap<ViewOption, List<String>> changed = new EnumMap<>(chosen);
        if (ids.isEmpty()) {
            changed.remove(option);
        } else {
            changed.put(option, List.copyOf(ids));
        }
        return new ViewChoices(changed, carried);
    }

    /** With a field that the projector's links keep, and no link that leaves it. The value must need no quoting. */
    public ViewChoices carrying(String field, String value) {
        Map<String, String> more = new LinkedHashMap<>(carried);
        more.put(field, value);
        return new ViewChoices(chosen, more);
    }

    /** Without what means something on the projector alone. */
    ViewChoices offProjector() {
        return carried.isEmpty() && get(ViewOption.SHOW).isEmpty()
                ? this
                : new ViewChoices(chosen, Map.of()).with(ViewOption.SHOW, List.of());
    }

    /** With a value chosen if it was not, and taken back if it was. */
    public ViewChoices toggled(ViewOption option, String id) {
        List<String> ids = new ArrayList<>(get(option));
        if (!ids.remove(id)) {
            if (!option.takesSeveral()) {
                ids.clear();
            }
            ids.add(id);
        }
        return with(option, ids);
    }

    /** As a URL or a form names them. */
    public Map<String, String> fields() {
        Map<String, String> fields = new LinkedHashMap<>();
        chosen.forEach((option, ids) -> fields.put(option.field(), String.join(",", ids)));
        fields.putAll(carried);
        return fields;
    }

    private static List<String> read(String text, ViewOption option, Puzzle puzzle) {
        List<String> offered =
                option.valuesFor(puzzle).stream().map(ViewOption.Value::id).toList();
        List<String> ids = option.takesSeveral()
                ? Stream.of(text.split(",", -1)).distinct().toList()
                : List.of(text);
        if (!offered.containsAll(ids)) {
            throw HttpError.badParameter(
                    option.field(), offered.isEmpty() ? Message.of("site.error.not-offered") : offered);
        }
        if (option == ViewOption.MISTAKE && puzzle.catalogue().model(ids).isEmpty()) {
            throw HttpError.badParameter(option.field(), Message.of("result.mistake.together"));
        }
        return ids;
    }
}
