package dicelab.stacking.mistakes;

import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.List;

/** Any wrong entries in one table. The tables that have been seen are tried as they are; {@link TableSearch} finds others. */
record TableMistake(String id, Table table, List<String> seen) implements Mistake {
    @Override
    public List<Model> addTo(Model model) {
        return List.of(((StackingStudentProgram) model).with(copy -> copy.open = table));
    }

    @Override
    public List<Model> addSeenTo(Model model) {
        return seen.stream()
                .<Model>map(entries -> ((StackingStudentProgram) model).with(copy -> table.writeInto(copy, entries)))
                .toList();
    }

    @Override
    public List<Model> forms() {
        return addSeenTo(StackingStudentProgram.RIGHT);
    }

    @Override
    public boolean isOpen() {
        return true;
    }
}
