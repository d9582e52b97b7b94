package dicelab.store;

import com.zaxxer.hikari.HikariConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteException;

/** A store in one SQLite file. */
record Sqlite(Path file) implements Engine {
    static final String SCHEME = "jdbc:sqlite:";
    private static final int SMALLEST_PAGE = 512;

    static Sqlite inFolder(Path folder) {
        return new Sqlite(folder.resolve("dicelab.db").toAbsolutePath().normalize());
    }

    /** Takes a plain path only: a database in memory, or one with other pragmas, could lose a link. */
    static Sqlite at(String url) {
        String path = url.substring(SCHEME.length());
        if (path.isEmpty() || path.startsWith(":") || path.startsWith("file:") || path.contains("?")) {
            throw StoreException.unusable("store.settings.url");
        }
        return new Sqlite(Path.of(path).toAbsolutePath().normalize());
    }

    @Override
    public String place() {
        return file.toString();
    }

    @Override
    public boolean holdsStore() throws SQLException {
        SqliteChecks.requireLocal(file.toUri(), place());
        SqliteChecks.requireWritable(this);
        SqliteLibrary.load();
        long size = file.toFile().length();
        if (size == 0 && !Files.exists(log())) {
            return false;
        }
        // SQLite would take a stump for a new database, and throw its log away.
        if (size < SMALLEST_PAGE) {
            throw DatabaseFault.DAMAGED.at(this, "the file is missing or cut short");
        }
        SqliteChecks.requireNoHiddenLog(this);
        boolean atRest = !Files.exists(log());
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // Even a reader makes a write-ahead log beside the file, unless it is told that the file is at rest.
        source.setUrl(url() + (atRest ? "?immutable=1" : ""));
        String verdict = Jdbi.create(source)
                .withHandle(handle -> handle.createQuery("PRAGMA quick_check(1)")
                        .mapTo(String.class)
                        .first());
        if (!verdict.equals("ok")) {
            throw DatabaseFault.DAMAGED.at(this, verdict);
        }
        return Schema.isIn(source, this);
    }

    @Override
    public boolean owns(Path path) throws IOException {
        return path.equals(file.toRealPath()) || files().contains(path);
    }

    @Override
    public List<Path> files() {
        return List.of(file, log(), beside("-shm"));
    }

    Path log() {
        return beside("-wal");
    }

    Path folder() {
        return file.resolve("..").normalize();
    }

    /** SQLite follows symbolic links, and keeps its logs beside the real file. */
    private Path beside(String suffix) {
        try {
            return Path.of(file.toRealPath() + suffix);
        } catch (IOException notThereYet) {
            return Path.of(file + suffix);
        }
    }

    @Override
    public void prepare() {
        try {
            if (!Files.isDirectory(folder())) {
                Files.createDirectories(folder());
            }
        } catch (IOException e) {
            throw StoreException.unusable("store.open.unwritable", folder().toString());
        }
    }

    @Override
    public HikariConfig connection(Runnable check) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // A commit is on the disk before its link is given out.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setJournalSizeLimit(4 << 20);
        config.setBusyTimeout(5_000);
        config.enforceForeignKeys(true);
        // A deleted class's names are overwritten, not left in free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config) {
            @Override
            public Connection getConnection() throws SQLException {
                check.run();
                return super.getConnection();
            }
        };
        source.setUrl(url());

        HikariConfig pool = new HikariConfig();
        pool.setDataSource(source);
        // Connections are kept for good: on a full disk a new one might not open, and old links must.
        pool.setMaxLifetime(0);
        return pool;
    }

    @Override
    public int writers() {
        return 1;
    }

    @Override
    public String sizeQuery() {
        return "SELECT (page_count - freelist_count) * page_size"
                + " FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    }

    @Override
    public Optional<DatabaseFault> faultOf(SQLException error) {
        if (!(error instanceof SQLiteException sqlite)) {
            return Optional.empty();
        }
        return switch (sqlite.getResultCode()) {
            // A quota or a limit on file size shows as a failed write.
            case SQLITE_FULL, SQLITE_IOERR_WRITE, SQLITE_IOERR_SHMSIZE -> Optional.of(DatabaseFault.DISK_FULL);
            case SQLITE_CORRUPT, SQLITE_CORRUPT_INDEX, SQLITE_NOTADB, SQLITE_ERROR ->
                Optional.of(DatabaseFault.DAMAGED);
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_READONLY_DIRECTORY, SQLITE_PERM ->
                Optional.of(DatabaseFault.REFUSED);
            default -> Optional.empty();
        };
    }

    /** As a URI, so that a {@code ?} or {@code %} in a folder's name stays part of it. */
    String url() {
        return SCHEME + file.toUri().toASCIIString();
    }
}
