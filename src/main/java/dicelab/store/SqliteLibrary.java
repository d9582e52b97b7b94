package dicelab.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library, which its driver unpacks into the temporary folder and loads from there. */
final class SqliteLibrary {
    /** No build of the library is larger. */
    private static final int SIZE = 2 << 20;

    private SqliteLibrary() {}

    /** Loads it before any connection does, which would report a fault of the folder as one of the database. */
    static void load() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            String folder = System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"));
            throw explain(Path.of(folder), e);
        }
    }

    /** The driver says only that it found no library, so its steps are tried again here, one by one. */
    private static StoreException explain(Path folder, Throwable error) {
        String name = folder.toString();
        if (!Files.isDirectory(folder)) {
            return StoreException.unusable("store.temporary.missing", name);
        }
        try {
            Path trial = Files.createTempFile(folder, "dicelab", null);
            try {
                Files.write(trial, new byte[SIZE]);
                return trial.toFile().setExecutable(true) && Files.isExecutable(trial)
                        ? StoreException.unusable("store.temporary.library", name, String.valueOf(error.getMessage()))
                        : StoreException.unusable("store.temporary.noexec", name);
            } finally {
                Files.delete(trial);
            }
        } catch (AccessDeniedException e) {
            return StoreException.unusable("store.temporary.denied", name);
        } catch (IOException e) {
            return StoreException.unusable("store.temporary.unwritable", name, String.valueOf(e.getMessage()));
        }
    }
}
