package dicelab.classroom;

import dicelab.Internal;
import dicelab.store.ClassReader;
import dicelab.store.StoredClass.HandIn;
import dicelab.store.StoredClass.Pupil;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a class has handed in. Each hand-in keeps what its diagnosis said, so nothing is diagnosed again here.
 *
 * @param efforts by the pupil's name
 * @param missing the pupils who have handed in nothing, by name
 */
@Internal
public record Homework(List<Effort> efforts, List<Pupil> missing) {

    /** One pupil's hand-ins for one puzzle, oldest first. */
    public record Effort(Pupil pupil, List<HandIn> attempts) {
        public HandIn latest() {
            return attempts.get(attempts.size() - 1);
        }
    }

    /** The pupils whose latest hand-in for a puzzle has one mistake. */
    public record Tally(String puzzle, String mistake, List<Pupil> pupils) {}

    public static Homework of(ClassReader rows) {
        Map<Long, Map<String, List<HandIn>>> byPupil = rows.handIns().stream()
                .collect(Collectors.groupingBy(
                        HandIn::pupil,
                        Collectors.groupingBy(each -> each.work().puzzle(), LinkedHashMap::new, Collectors.toList())));
        List<Pupil> pupils = rows.pupils().stream()
                .sorted(Comparator.comparing(Pupil::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new Homework(
                pupils.stream()
                        .flatMap(pupil -> byPupil.getOrDefault(pupil.number(), Map.of()).values().stream()
                                .map(attempts -> new Effort(pupil, attempts)))
                        .toList(),
                pupils.stream()
                        .filter(pupil -> !byPupil.containsKey(pupil.number()))
                        .toList());
    }

    /** How many pupils have handed anything in. */
    public long handedIn() {
        return efforts.stream().map(Effort::pupil).distinct().count();
    }

    /** The commonest first. A mistake that a pupil has since mended does not count. */
    public List<Tally> mistakes() {
        Map<List<String>, List<Pupil>> makers = new LinkedHashMap<>();
        for (Effort effort : efforts) {
            for (String mistake : effort.latest().work().mistakes()) {
                makers.computeIfAbsent(List.of(effort.latest().work().puzzle(), mistake), key -> new ArrayList<>())
                        .add(effort.pupil());
            }
        }
        return makers.entrySet().stream()
                .map(each -> new Tally(each.getKey().get(0), each.getKey().get(1), each.getValue()))
                .sorted(Comparator.comparingInt(tally -> -tally.pupils().size()))
                .toList();
    }
}
