package dicelab.store;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the store keeps behind a set. Links are made from these bytes, so a version never changes. After the line {@code
 * dicelab-set 1} come {@link Section}s: the title, headed {@code title}, and then each caption, headed by its item's path.
 */
@Internal
public record StoredSet(String title, List<Item> items) {
    private static final String VERSION_1 = "dicelab-set 1";

    /** The path is one within the app, in ASCII, with no host and no prefix: it holds on any server. */
    public record Item(String path, String caption) {}

    public StoredSet {
        items = List.copyOf(items);
    }

    public byte[] write() {
        List<Section> sections = new ArrayList<>(List.of(new Section("title", title)));
        items.forEach(item -> sections.add(new Section(item.path(), item.caption())));
        return Section.write(VERSION_1, sections, CompressedContent.MAX_SIZE).orElseThrow();
    }

    /** Empty for a format that this release does not know. */
    public static Optional<StoredSet> read(byte[] stored) {
        List<Section> sections = Section.read(VERSION_1, stored);
        List<Item> items = sections.stream()
                .skip(1)
                .map(section -> new Item(section.head(), section.text()))
                .toList();
        return sections.stream().findFirst().map(title -> new StoredSet(title.text(), items));
    }
}
