package dicelab.web.diagnosis;

import dicelab.diagnosis.StateCheck;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link StateCheck} as a page shows it.
 *
 * @param sentence what the {@code dbg} lines show where there is no {@code picture} to say it
 * @param start that of the picture's {@code step}, in a puzzle that has several
 */
record StateView(
        RunView run,
        @Nullable Message sentence,
        @Nullable DrawnExhibit picture,
        @Nullable String start,
        int step,
        List<DbgReader.Snippet> snippets,
        @Nullable Message totals) {
    static StateView of(StateCheck check, RunViews runs) {
        DbgReader.Finding finding = check.finding();
        Slip slip = finding == null ? null : finding.slip();
        RunView run = runs.of(check.run());
        return slip == null
                ? new StateView(
                        run,
                        finding == null ? null : finding.sentence(),
                        null,
                        null,
                        0,
                        check.snippets(),
                        check.totals())
                : new StateView(
                        run,
                        null,
                        DrawnExhibit.of(slip.exhibit()),
                        slip.start(),
                        slip.step(),
                        List.of(),
                        check.totals());
    }

    long characters() {
        return run.characters() + DrawnExhibit.characters(picture);
    }
}
