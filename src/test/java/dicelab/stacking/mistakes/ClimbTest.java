package dicelab.stacking.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClimbTest {
    @Test
    void aTallTowersTotalsAreThoseOfPlacingEveryDie() {
        StackingInput tower = (StackingInput) Inputs.read(Inputs.STACKING, Inputs.randomTower(7, 900));
        List<Mistake> mistakes = Inputs.STACKING.catalogue().mistakes();
        for (int i = 0; i < mistakes.size(); i++) {
            Mistake another = mistakes.get((i + mistakes.size() / 3) % mistakes.size());
            for (Model form : mistakes.get(i).forms()) {
                assertSameTotals(form, tower, mistakes.get(i).id());
                another.addSeenTo(form).stream().limit(1).forEach(both -> assertSameTotals(both, tower, another.id()));
            }
        }
    }

    private static void assertSameTotals(Model model, StackingInput tower, String id) {
        StackingStudentProgram program = (StackingStudentProgram) model;
        int[] totals = program.totals(tower);
        for (Face start : Face.values()) {
            Climb climb = program.climb(tower, start);
            int total = 0;
            for (int die = 0; die < tower.steps(); die++) {
                total += climb.next().side();
            }
            assertThat(totals[start.ordinal()]).as(id).isEqualTo(total);
        }
    }
}
