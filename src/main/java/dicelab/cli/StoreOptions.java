package dicelab.cli;

import dicelab.store.StoreException;
import dicelab.store.StoreSettings;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options of every command that opens the store. Each overrides the environment variable of the same name. */
final class StoreOptions {
    private final Map<String, String> given = new HashMap<>();

    @Option(names = "--data", paramLabel = "DIR")
    void data(String folder) {
        given.put("DICELAB_DATA", folder);
        // A folder named here also outranks a database that only the environment names.
        given.putIfAbsent("DICELAB_DATABASE", "");
    }

    @Option(names = "--database", paramLabel = "JDBC_URL")
    void database(String url) {
        given.put("DICELAB_DATABASE", url);
    }

    @Option(names = "--max-store-mb", paramLabel = "N")
    void maxStoreMb(String size) {
        given.put("DICELAB_MAX_STORE_MB", size);
    }

    StoreSettings settings(Terminal terminal) throws Failure {
        Map<String, String> values = new HashMap<>(terminal.environment());
        values.putAll(given);
        try {
            return StoreSettings.from(values);
        } catch (StoreException e) {
            throw new Failure(Exit.BAD_INPUT, e.message());
        }
    }
}
