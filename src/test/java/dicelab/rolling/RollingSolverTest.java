package dicelab.rolling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.die.Side;
import dicelab.puzzle.Input;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.steps.RollingHistory;
import dicelab.rolling.steps.RollingInput;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RollingSolverTest {

    @Property(seed = "41")
    void theOutputAndTheCsvAreThoseOfADieInSpace(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 6) int rows,
            @ForAll @IntRange(min = 1, max = 6) int columns,
            @ForAll @IntRange(min = 1, max = 300) int commands)
            throws IOException {
        String text = Inputs.randomRoute(seed, rows, columns, commands, seed % 2 == 0 ? 3 : 99);
        VectorDie model = new VectorDie(text);
        StringBuilder output = new StringBuilder();
        StringBuilder csv = new StringBuilder("step,command,moved,row,column,top,bottom,north,south,east,west\n");
        for (int step = 1; step <= commands; step++) {
            int command = model.commands[step - 1];
            boolean moved = model.obey(command);
            output.append(moved ? model.faces().get(0) + "\n" : "");
            csv.append(step + "," + command + "," + moved + "," + model.row + "," + model.column);
            csv.append(model.faces().stream().map(String::valueOf).collect(joining(",", ",", "\n")));
        }

        Input input = Inputs.read(Inputs.ROLLING, text);
        StringWriter written = new StringWriter();
        input.solve().trace().writeCsv(written);

        assertThat(Inputs.output(input)).isEqualTo(output.toString());
        assertThat(input.solve().answer().count())
                .isEqualTo(output.toString().lines().count());
        assertThat(written).hasToString(csv.toString());
    }

    @Property(seed = "42", tries = 5)
    void aLateStepHasTheDieAndTheBoardOfAFullReplay(@ForAll long seed) {
        String text = Inputs.randomRoute(seed, 7, 9, 20_000, 99);
        VectorDie model = new VectorDie(text);
        RollingHistory history = new RollingHistory((RollingInput) Inputs.read(Inputs.ROLLING, text));

        for (int step = 1; step <= model.commands.length; step++) {
            model.obey(model.commands[step - 1]);
            if (step % 997 == 0 || step > 19_850) {
                RollingDie die = history.step(step).after();
                int[][] cells = new int[7][9];
                for (int cell = 0; cell < 7 * 9; cell++) {
                    cells[cell / 9][cell % 9] = history.cell(cell / 9, cell % 9, step);
                }
                assertThat(Arrays.stream(Side.values()).map(side -> (int) die.value(side)))
                        .isEqualTo(model.faces());
                assertThat(new int[] {die.row(), die.column()}).containsExactly(model.row, model.column);
                assertThat(cells).isDeepEqualTo(model.cells);
            }
        }
    }
}
