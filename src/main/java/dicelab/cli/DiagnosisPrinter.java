package dicelab.cli;

import dicelab.diagnosis.Diagnosis;
import java.io.IOException;

/** Tells a diagnosis in a terminal. */
final class DiagnosisPrinter {

    private DiagnosisPrinter() {}

    static void print(Diagnosis diagnosis, Terminal terminal) throws IOException {
        Terminal.print(terminal.out(), diagnosis.report().verdict().id() + "\n");
    }
}
