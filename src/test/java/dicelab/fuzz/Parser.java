package dicelab.fuzz;

import dicelab.diagnosis.Findings;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramFailure;
import dicelab.diagnosis.kit.RunsTarget;
import dicelab.input.Refusal;
import dicelab.store.BackupTarget;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.FormTarget;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The parsers that the project wrote. Any bytes must give a value or a refusal: whatever a target throws is a bug. */
public enum Parser {
    PASTES(PasteTarget::accepts),
    OUTPUTS(OutputTarget::accepts),
    RUNS(RunsTarget::accepts),
    FORMS(FormTarget::accepts),
    BACKUPS(BackupTarget::accepts);

    private interface Target {
        boolean accepts(byte[] bytes) throws Exception;
    }

    private final Target target;

    Parser(Target target) {
        this.target = target;
    }

    boolean accepts(byte[] bytes) throws Exception {
        return target.accepts(bytes);
    }

    Path corpus() {
        return Path.of("src/test/resources/fuzz", name().toLowerCase(Locale.ROOT));
    }

    /** Words a message in every language, which throws if a key or an argument is amiss. */
    public static void word(Message message) {
        for (Language language : Language.values()) {
            message.in(language);
        }
    }

    /** The JSON, and the sentences that the terminal and the page share. */
    public static void word(ProgramDiagnosis diagnosis) {
        diagnosis.report().json();
        Findings findings = diagnosis.findings();
        word(diagnosis.headline());
        diagnosis.getsRight().forEach(Parser::word);
        diagnosis.untried().ifPresent(Parser::word);
        findings.caveats().forEach(Parser::word);
        for (ProgramFailure failure : diagnosis.failures()) {
            Stream.of(failure.title(), failure.condition(), failure.advice())
                    .filter(Objects::nonNull)
                    .forEach(Parser::word);
            if (failure.comparison() != null) {
                findings.fault(failure.comparison()).ifPresent(fault -> word(fault.sentence()));
                findings.parting(failure.comparison()).ifPresent(parting -> word(parting.sentence()));
                findings.conclusion().ifPresent(Parser::word);
            }
        }
    }

    public static void word(Refusal refusal) {
        word(refusal.problem());
        word(refusal.mend());
    }
}
