package dicelab.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A right program with one thing done wrong whenever some condition holds. It shares nothing with the models.
 *
 * @param kin the mistakes that it does make, though only under its condition
 */
record Mutant(String name, Set<String> kin, UnaryOperator<String> program) {

    /** What a condition may look at: the step, and two numbers that each puzzle chooses. */
    private record Moment(int step, int way, int value) {}

    private record When(String name, Predicate<Moment> holds) {}

    private static final List<String> ROLLING_FAULTS = List.of(
            "keeps cell: cell-not-cleared",
            "writes nothing: zero-cell-not-written",
            "erases face: face-erased zero-read-as-text",
            "does not turn: wrong-roll wrong-rolls",
            "turns twice: wrong-roll wrong-rolls",
            "spins: wrong-roll wrong-rolls",
            "does not trade: zero-cell-not-written",
            "trades twice: cell-not-cleared zero-cell-not-written",
            "adds to face: ",
            "leaves 1: ",
            "keeps larger: ",
            "prints nothing: ",
            "prints twice: ",
            "prints one more: ",
            "prints bottom: prints-bottom",
            "skips command: ",
            "bounces: ",
            "blocked turns: turns-when-blocked",
            "blocked resets die: ");

    private static final List<String> STACKING_FAULTS = List.of(
            "gives 6: always-six only-top-left-out only-bottom-left-out side-list-wrong",
            "gives 5: never-four four-one-way",
            "gives one less: ",
            "gives nothing: first-die-left-out last-die-left-out",
            "gives its top: four-one-way",
            "gives second largest: ",
            "gives smallest: ",
            "passes bottom: bottom-not-updated",
            "passes side: ",
            "passes 7 minus bottom: opposite-sums-to-seven",
            "skips die: first-die-left-out last-die-left-out",
            "takes next face: opposite-table-wrong",
            "ignores face F: ",
            "drops start: start-face-skipped start-value-skipped three-starts");

    static List<Mutant> all(Classroom room) {
        List<When> conditions = new ArrayList<>(List.of(
                new When("always", at -> true),
                new When("on the first step", at -> at.step() == 0),
                new When("on the second step", at -> at.step() == 1),
                new When("on odd steps", at -> at.step() % 2 == 1),
                new When("on every fifth step", at -> at.step() % 5 == 4),
                new When("after ten steps", at -> at.step() >= 10),
                new When("on even values", at -> at.value() % 2 == 0),
                new When("on values past 4", at -> at.value() > 4)));
        for (int each : new int[] {1, 2, 4}) {
            conditions.add(new When("on way " + each, at -> at.way() == each));
            conditions.add(new When("on value " + (each + 2), at -> at.value() == each + 2));
        }
        List<Mutant> all = new ArrayList<>();
        for (String entry : room == Classroom.ROLLING ? ROLLING_FAULTS : STACKING_FAULTS) {
            String fault = entry.split(": ", -1)[0];
            for (When when : conditions) {
                all.add(new Mutant(
                        fault + " " + when.name(),
                        Set.of(entry.split(": ", -1)[1].split(" ")),
                        input -> room == Classroom.ROLLING
                                ? roll(numbers(input), fault, when)
                                : stack(numbers(input), fault, when)));
            }
        }
        return all;
    }

    /** The way is the command, and the value is on the cell ahead, or else on top. */
    private static String roll(int[] in, String fault, When when) {
        int columns = in[1];
        int row = in[2];
        int column = in[3];
        int[] die = new int[6];
        StringBuilder out = new StringBuilder();
        for (int step = 0; step < in[4]; step++) {
            int command = in[5 + in[0] * columns + step];
            int down = new int[] {0, 0, -1, 1}[command - 1];
            int across = new int[] {1, -1, 0, 0}[command - 1];
            boolean open = within(row + down, in[0]) && within(column + across, columns);
            int cell = 5 + (row + down) * columns + column + across;
            String now = when.holds().test(new Moment(step, command, open ? in[cell] : die[0])) ? fault : "";
            if (!open || now.equals("skips command")) {
                die = now.equals("blocked turns") ? turned(die, command) : die;
                die = now.equals("blocked resets die") ? new int[6] : die;
                if (now.equals("bounces")) {
                    row = Math.max(0, Math.min(in[0] - 1, row - down));
                    column = Math.max(0, Math.min(columns - 1, column - across));
                }
                continue;
            }
            row += down;
            column += across;
            die = rolled(die, command, now);
            for (int i = times(now, "does not trade", "trades twice"); i > 0; i--) {
                trade(in, cell, die, now);
            }
            out.append(printed(die, now));
        }
        return out.toString();
    }

    private static int[] rolled(int[] die, int command, String now) {
        int[] rolled = die;
        for (int i = times(now, "does not turn", "turns twice"); i > 0; i--) {
            rolled = turned(rolled, command);
        }
        return now.equals("spins") ? turned(rolled, 0) : rolled;
    }

    private static String printed(int[] die, String now) {
        int shown = die[now.equals("prints bottom") ? 5 : 0] + (now.equals("prints one more") ? 1 : 0);
        return (shown + "\n").repeat(times(now, "prints nothing", "prints twice"));
    }

    private static boolean within(int index, int size) {
        return index >= 0 && index < size;
    }

    private static int times(String now, String never, String twice) {
        return now.equals(never) ? 0 : now.equals(twice) ? 2 : 1;
    }

    private static void trade(int[] in, int cell, int[] die, String now) {
        if (in[cell] == 0) {
            in[cell] = now.equals("writes nothing") ? 0 : die[5];
            die[5] = now.equals("erases face") ? 0 : die[5];
        } else {
            int larger = now.equals("keeps larger") ? Math.max(die[5], in[cell]) : in[cell];
            die[5] = now.equals("adds to face") ? (die[5] + in[cell]) % 10 : larger;
            in[cell] = now.equals("keeps cell") ? in[cell] : now.equals("leaves 1") ? 1 : 0;
        }
    }

    /** Command 0 spins it where it stands. */
    private static int[] turned(int[] die, int command) {
        String from = List.of("031425", "310542", "215043", "402351", "152304").get(command);
        return from.chars().map(place -> die[place - '0']).toArray();
    }

    /** The way is the bottom face's position, and the value is its number. */
    private static String stack(int[] in, String fault, When when) {
        int best = 0;
        for (int start = 0; start < 6; start++) {
            int bottom = in[1 + start];
            int total = 0;
            for (int step = 0; step < in[0]; step++) {
                int[] die = Arrays.copyOfRange(in, 1 + 6 * step, 7 + 6 * step);
                int under = 0;
                while (die[under] != bottom) {
                    under++;
                }
                String now = when.holds().test(new Moment(step, under, bottom)) ? fault : "";
                int over = now.equals("takes next face") ? (under + 1) % 6 : "534120".charAt(under) - '0';
                int top = die[over];
                die[under] = 0;
                die[over] = 0;
                die[5] = now.equals("ignores face F") ? 0 : die[5];
                Arrays.sort(die);
                total += switch (now) {
                    case "gives 6" -> 6;
                    case "gives 5" -> 5;
                    case "gives one less" -> die[5] - 1;
                    case "gives nothing", "skips die" -> 0;
                    case "gives its top" -> top;
                    case "gives second largest" -> die[4];
                    case "gives smallest" -> die[2];
                    case "drops start" -> step == 0 ? -6 * in[0] : die[5];
                    default -> die[5];
                };
                bottom = switch (now) {
                    case "passes bottom", "skips die" -> bottom;
                    case "passes side" -> die[5];
                    case "passes 7 minus bottom" -> 7 - bottom;
                    default -> top;
                };
            }
            best = Math.max(best, total);
        }
        return best + "\n";
    }

    private static int[] numbers(String text) {
        return Arrays.stream(text.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
