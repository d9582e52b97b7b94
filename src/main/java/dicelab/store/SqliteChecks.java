package dicelab.store;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** The places that SQLite would open without a word, or refuse in misleading ones. */
final class SqliteChecks {
    private static final int LOCK_TRIES = 20;
    private static final long LOCK_PAUSE = TimeUnit.MILLISECONDS.toNanos(100);

    private SqliteChecks() {}

    /** A write-ahead log needs shared memory, which a UNC path such as {@code \\server\share} cannot give. */
    static void requireLocal(URI file, String place) {
        if (file.getRawAuthority() != null || String.valueOf(file.getRawPath()).startsWith("//")) {
            throw StoreException.unusable("store.open.network", place);
        }
    }

    /** Otherwise the first link would fail. */
    static void requireWritable(Sqlite sqlite) {
        List<Path> paths = new ArrayList<>(sqlite.files());
        paths.add(0, sqlite.folder());
        for (Path path : paths) {
            if (Files.exists(path) && !Files.isWritable(path)) {
                throw StoreException.unusable("store.open.unwritable", path.toString());
            }
        }
    }

    /**
     * A database with no log is at rest, unless a server has it open and its log was removed. Then the file lacks that
     * server's latest links, and a second log would corrupt it. A process that is just starting or stopping looks the
     * same for a moment.
     */
    static void requireNoHiddenLog(Sqlite sqlite) throws SQLException {
        for (int tries = 1; lacksLog(sqlite) && isInUse(sqlite); tries++) {
            if (tries == LOCK_TRIES) {
                throw StoreException.unusable("store.open.hidden-log", sqlite.place());
            }
            LockSupport.parkNanos(LOCK_PAUSE);
        }
    }

    private static boolean lacksLog(Sqlite sqlite) {
        return sqlite.log().toFile().length() == 0 && !sqlite.files().stream().allMatch(Files::exists);
    }

    private static boolean isInUse(Sqlite sqlite) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(0);
        try (Connection connection = config.createConnection(sqlite.url());
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA locking_mode = EXCLUSIVE");
            statement.execute("PRAGMA schema_version");
            return false;
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code) {
                return true;
            }
            throw e;
        }
    }
}
