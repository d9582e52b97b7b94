package dicelab.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where links are kept, and how much room they may take.
 *
 * @param data the folder of the SQLite database, used unless {@code database} is given
 * @param database a JDBC URL, which may hold a password
 * @param maxStoreMb the size in MiB past which nothing new is stored
 */
public record StoreSettings(Path data, @Nullable String database, long maxStoreMb) {

    /** Reads DICELAB_DATA, DICELAB_DATABASE and DICELAB_MAX_STORE_MB. An empty value counts as none. */
    public static StoreSettings from(Map<String, String> environment) {
        String data = environment.getOrDefault("DICELAB_DATA", "");
        String database = environment.getOrDefault("DICELAB_DATABASE", "").strip();
        String size = environment.getOrDefault("DICELAB_MAX_STORE_MB", "").strip();
        if (!size.matches("[0-9]{0,9}")) {
            throw StoreException.unusable("store.settings.size", size);
        }
        // It would become the name of a folder, password and all.
        if (data.strip().startsWith("jdbc:")) {
            throw StoreException.unusable("store.settings.data");
        }
        try {
            StoreSettings settings = new StoreSettings(
                    Path.of(data.isEmpty() ? "dicelab-data" : data),
                    database.isEmpty() ? null : database,
                    size.isEmpty() ? 1024 : Long.parseLong(size));
            // A malformed URL is refused here, as a bad setting, rather than later, as a store that fails.
            Engine.of(settings);
            return settings;
        } catch (InvalidPathException e) {
            throw StoreException.unusable("store.settings.path", e.getReason());
        }
    }

    /** Leaves out the URL, and with it any password. */
    @Override
    public String toString() {
        return "StoreSettings[data=" + data + ", database=" + (database == null ? "none" : "(hidden)") + ", maxStoreMb="
                + maxStoreMb + "]";
    }
}
