package dicelab.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dicelab.text.Message;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The connections to a store. No wait is endless, and whatever fails comes out as a {@link StoreException}. */
final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;
    private static final int CONNECTION_WAIT_MILLIS = 3_000;
    private static final int TURN_WAIT_SECONDS = 10;

    private final Engine engine;
    private final PoolThreads threads = new PoolThreads();
    private final OpenFiles files = new OpenFiles();
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    /** Writers queue here, in order, so that they neither poll SQLite's lock nor take the readers' connections. */
    private final Semaphore turns;

    private Database(Engine engine) {
        HikariConfig config = engine.connection(this::checkFiles);
        config.setPoolName("dicelab-store");
        config.setThreadFactory(threads);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setConnectionTimeout(CONNECTION_WAIT_MILLIS);
        config.setValidationTimeout(1_000);
        this.engine = engine;
        this.pool = new HikariDataSource(config);
        this.jdbi = Jdbi.create(pool);
        this.turns = new Semaphore(engine.writers(), true);
    }

    /** Opens the store, making it or bringing it up to date if need be. What is refused is left untouched. */
    static Database open(Engine engine) {
        Database database = connect(engine, false);
        try {
            Schema.migrate(database.pool);
            return database.watched();
        } catch (FlywayException e) {
            database.close();
            throw DatabaseFault.explain(engine, e);
        }
    }

    /** Opens a store that must be there already, and leaves its tables as they are. */
    static Database openExisting(Engine engine) {
        return connect(engine, true).watched();
    }

    /** A first read opens every file. They then stay open, since the pool keeps its connections. */
    private Database watched() {
        try {
            read(handle -> handle.select("SELECT count(*) FROM flyway_schema_history")
                    .mapTo(Long.class)
                    .one());
        } catch (StoreException e) {
            close();
            throw e;
        }
        files.watch(engine.files());
        return this;
    }

    private static Database connect(Engine engine, boolean mustExist) {
        try {
            if (!engine.holdsStore()) {
                if (mustExist) {
                    throw StoreException.unusable("store.open.missing", engine.place());
                }
                engine.prepare();
            }
            return new Database(engine);
        } catch (StoreException e) {
            throw e;
        } catch (SQLException | RuntimeException e) {
            throw DatabaseFault.explain(engine, e);
        }
    }

    <T, X extends Exception> T read(HandleCallback<T, X> work) throws X {
        try (Handle handle = jdbi.open()) {
            return work.withHandle(handle);
        } catch (JdbiException e) {
            throw DatabaseFault.explain(engine, e);
        }
    }

    <T> T write(HandleCallback<T, RuntimeException> work) {
        try {
            if (!turns.tryAcquire(TURN_WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw DatabaseFault.DOWN.at(engine, "too many writes are waiting");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw DatabaseFault.DOWN.at(engine, "interrupted");
        }
        try {
            checkFiles();
            return read(work);
        } finally {
            turns.release();
        }
    }

    /** Throws if this many more bytes would take the store past its limit. */
    void requireRoom(Handle handle, long bytes, long maxStoreMb) {
        if (handle.select(engine.sizeQuery()).mapTo(Long.class).one() + bytes > maxStoreMb << 20) {
            throw new StoreException(StoreException.Reason.FULL, Message.of("store.fault.limit", maxStoreMb));
        }
    }

    /** Throws if what was read or written so far may not be what the next start will find. */
    void checkFiles() {
        Optional<Message> loss = files.loss();
        if (loss.isPresent()) {
            throw new StoreException(StoreException.Reason.UNUSABLE, loss.get());
        }
    }

    OpenFiles files() {
        return files;
    }

    Engine engine() {
        return engine;
    }

    @Override
    public void close() {
        pool.close();
        threads.awaitEnd();
        // The JVM's list of drivers would keep an undeployed WAR's classes in memory for ever.
        ClassLoader ours = Database.class.getClassLoader();
        if (!ours.equals(ClassLoader.getSystemClassLoader())) {
            DriverManager.drivers()
                    .filter(driver -> ours.equals(driver.getClass().getClassLoader()))
                    .forEach(this::deregister);
        }
    }

    private void deregister(Driver driver) {
        try {
            DriverManager.deregisterDriver(driver);
        } catch (SQLException e) {
            throw DatabaseFault.explain(engine, e);
        }
    }
}
