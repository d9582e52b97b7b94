package dicelab.diagnosis;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A student for every set of bugs that one explanation may name, and inputs to run them on. */
enum Classroom {
    STACKING(Inputs.STACKING, StackingStudent.BUGS, 2),
    ROLLING(Inputs.ROLLING, RollingStudent.BUGS, 3);

    final Puzzle puzzle;
    final List<String> bugs;
    /** Smallest first, from the student with no bug. */
    final List<List<String>> students = new ArrayList<>(List.of(List.of()));

    Classroom(Puzzle puzzle, List<String> bugs, int most) {
        this.puzzle = puzzle;
        this.bugs = bugs;
        for (int i = 0; i < students.size() && students.get(i).size() < most; i++) {
            List<String> set = students.get(i);
            int last = set.isEmpty() ? -1 : bugs.indexOf(set.get(set.size() - 1));
            for (String bug : bugs.subList(last + 1, bugs.size())) {
                if (!ids(set).containsAll(ids(List.of(bug)))) {
                    students.add(Stream.concat(set.stream(), Stream.of(bug)).toList());
                }
            }
        }
    }

    /** The ids that an explanation would give for these bugs. */
    static List<String> ids(List<String> bugs) {
        return bugs.stream().map(bug -> bug.split("/")[0]).sorted().toList();
    }

    UnaryOperator<String> program(List<String> set) {
        String[] names = set.toArray(String[]::new);
        return this == ROLLING ? new RollingStudent(names)::run : new StackingStudent(names)::run;
    }

    /** Boards are small and start anywhere, so that edges, zeros and revisits all occur. */
    String randomInput(long seed, int steps) {
        if (this == STACKING) {
            return Inputs.randomTower(seed, steps);
        }
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(5);
        int columns = 1 + random.nextInt(5);
        int start = random.nextInt(rows * columns);
        StringBuilder text = new StringBuilder(rows + " " + columns + " " + start / columns + " " + start % columns);
        text.append(' ').append(steps);
        for (int i = 0; i < rows * columns; i++) {
            text.append(i % columns == 0 ? '\n' : ' ').append(i == start ? 0 : Math.max(0, random.nextInt(11) - 1));
        }
        for (int i = 0; i < steps; i++) {
            text.append(i == 0 ? '\n' : ' ').append(1 + random.nextInt(4));
        }
        return text + "\n";
    }

    Diagnosis diagnose(String input, String output) {
        return Diagnosis.of(puzzle, List.of(new Attempt(Inputs.read(puzzle, input), output)));
    }

    Diagnosis checkUp(UnaryOperator<String> program) {
        List<Attempt> attempts = new ArrayList<>();
        for (Input input : puzzle.catalogue().checkup()) {
            attempts.add(new Attempt(input, program.apply(Inputs.text(input))));
        }
        return Diagnosis.of(puzzle, attempts);
    }
}
