package dicelab.web.site;

import dicelab.Internal;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.store.Kind;
import dicelab.store.StoredSet;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.SharedCache;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The links of sets. A set stores paths and words alone, so its items show whatever those paths show today. */
@Internal
public final class Sets {
    private static final long CACHED_BYTES = 2 << 20;
    private static final int BYTES_AN_ITEM = 1024;
    private static final Pattern RESULT = Pattern.compile("/r/([^/?#]+)/?(?:\\?([^#]*))?(?:#.*)?");
    private static final Pattern LESSON = Pattern.compile("/([^/?#]+)/lesson/?(?:\\?[^#]*)?(?:#(.*))?");
    private static final Pattern MISTAKE = Pattern.compile("/([^/?#]+)/mistakes/([^/?#]+)/?(?:[?#].*)?");

    private final Site site;
    private final SharedCache<StoredSet> sets =
            new SharedCache<>(CACHED_BYTES, set -> (set.items().size() + 1L) * BYTES_AN_ITEM);
    private final SharedCache<Message> names = new SharedCache<>(CACHED_BYTES, name -> BYTES_AN_ITEM);
    private final Map<String, List<String>> sections = new ConcurrentHashMap<>();

    Sets(Site site) {
        this.site = site;
    }

    /** A set belongs to no one puzzle. */
    public String save(PageRequest request, StoredSet set) {
        return site.permalinks().save(request, Kind.SET, "", set.write());
    }

    /** A format that this release does not know is a link that it does not know. */
    public StoredSet load(String id) {
        return sets.get(
                Permalinks.canonical(id),
                () -> StoredSet.read(site.permalinks().entry(Kind.SET, id).content())
                        .orElseThrow(HttpError::noLink));
    }

    /** What a stored path shows. A result comes solved, so do not keep many. */
    public SetItem item(String path) {
        return HttpError.ifFound(() -> firstAt(path)).orElseGet(() -> new SetItem.Missing(path));
    }

    /** An item's name is kept, since it takes solving a result, and the teacher's page wants them all after each vote. */
    public Message name(String path) {
        return HttpError.ifFound(() -> names.get(path, () -> firstAt(path).name()))
                .orElseGet(() -> new SetItem.Missing(path).name());
    }

    /**
     * What a path within the app shows: one item, or each section of a whole lesson, or none if it is no page that a set
     * can hold. Throws where the page itself would.
     */
    public List<SetItem> itemsAt(String path) {
        Matcher result = RESULT.matcher(path);
        if (result.matches()) {
            return List.of(new SetItem.Result(ResultStep.of(result.group(1), Fields.ofQuery(result.group(2)), site)));
        }
        Matcher lesson = LESSON.matcher(path);
        if (lesson.matches()) {
            return offering(lesson.group(1), Feature.LESSON)
                    .map(puzzle -> sections(puzzle, Optional.ofNullable(lesson.group(2))))
                    .orElse(List.of());
        }
        Matcher mistake = MISTAKE.matcher(path);
        if (mistake.matches()) {
            return offering(mistake.group(1), Feature.MISTAKES)
                    .flatMap(puzzle -> MistakeNotes.find(puzzle, mistake.group(2)))
                    .map(notes -> List.<SetItem>of(new SetItem.KnownMistake(notes)))
                    .orElse(List.of());
        }
        return List.of();
    }

    private SetItem firstAt(String path) {
        return itemsAt(path).stream().findFirst().orElseThrow(HttpError::noPage);
    }

    private Optional<Puzzle> offering(String id, Feature feature) {
        return site.puzzles().find(id).filter(puzzle -> puzzle.offers(feature));
    }

    private List<SetItem> sections(Puzzle puzzle, Optional<String> anchor) {
        List<String> all = sections.computeIfAbsent(
                puzzle.id(),
                id -> Stream.concat(
                                puzzle.lesson(Language.EN).sections().stream(),
                                Stream.of(SetItem.LessonSection.SOLUTION))
                        .toList());
        List<String> named =
                anchor.map(name -> List.of(name.toLowerCase(Locale.ROOT))).orElse(all);
        if (!all.containsAll(named)) {
            throw HttpError.badParameter("#", all);
        }
        return named.stream()
                .<SetItem>map(section -> new SetItem.LessonSection(puzzle, section))
                .toList();
    }
}
