package dicelab.store;

import dicelab.WholeFile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Saves the links and classes of a store whose files were taken from under it. They live on only in the open connections, so they
 * are exported from there as soon as the loss is seen, and the next start imports them.
 */
final class Rescue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rescue.class);
    private static final String SUFFIX = ".jsonl";

    private final Database database;
    private final Sqlite sqlite;
    private final PoolThreads threads = new PoolThreads();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(threads);

    /** Of all the links, whatever the store's limit: they were within it when they were given out. */
    private final EntryTable rows;

    private volatile boolean done;

    private Rescue(Database database, Sqlite sqlite) {
        this.database = database;
        this.sqlite = sqlite;
        this.rows = new EntryTable(database, Integer.MAX_VALUE);
    }

    /** Imports what an earlier server rescued, and then watches, since a loss must not wait for a request to be seen. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static Rescue start(Database database, Sqlite sqlite) {
        Rescue rescue = new Rescue(database, sqlite);
        rescue.importRescued();
        rescue.timer.scheduleWithFixedDelay(rescue::saveIfLost, 1, 1, TimeUnit.SECONDS);
        return rescue;
    }

    /** Starts at once, and waits a moment: whoever sees the first 503 may well kill the server next. */
    void hurry() {
        if (!done && !timer.isShutdown()) {
            CompletableFuture.runAsync(this::saveIfLost, timer)
                    .completeOnTimeout(null, 2, TimeUnit.SECONDS)
                    .join();
        }
    }

    /** Acts, and logs the cause, once. */
    private void saveIfLost() {
        Optional<Message> loss = database.files().loss();
        if (loss.isPresent() && !done) {
            Message outcome = save();
            LOG.error(
                    "{}", Message.of("store.lost.stopped", loss.get(), outcome).in(Language.EN));
            done = true;
        }
    }

    @Override
    public void close() {
        timer.shutdown();
        try {
            // A large store takes a while, and closing its connections would end its only copy.
            timer.awaitTermination(10, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        saveIfLost();
        threads.awaitEnd();
    }

    private Message save() {
        String name = prefix() + System.currentTimeMillis() + "-"
                + ProcessHandle.current().pid() + SUFFIX;
        checkpoint();
        try {
            try {
                Path beside = sqlite.folder().resolve(name);
                Files.createDirectories(sqlite.folder());
                Message saved = Message.of("store.lost.saved", export(beside));
                database.files().removeOrphanedLogs();
                return saved;
            } catch (IOException e) {
                Path elsewhere = Path.of(System.getProperty("java.io.tmpdir"), name);
                return Message.of("store.lost.saved-elsewhere", export(elsewhere));
            }
        } catch (IOException e) {
            return Message.of("store.lost.unsaved", e.toString());
        }
    }

    /** Makes the database whole without its log, wherever it is now. */
    private void checkpoint() {
        try {
            if (database.files().mayCheckpoint()) {
                database.read(handle -> handle.select("PRAGMA wal_checkpoint(TRUNCATE)")
                        .mapTo(Integer.class)
                        .one());
            }
        } catch (StoreException e) {
            LOG.debug("The export may still succeed. {}", e.getMessage());
        }
    }

    /** Unlike a backup, it keeps whatever can be read: there will be no second chance. */
    private Message export(Path target) throws IOException {
        try (WholeFile export = WholeFile.startPrivate(target)) {
            BackupWriter writer = new BackupWriter(export.out());
            List<String> faults = new ArrayList<>();
            try {
                new ClassRows(database).copyTo(writer::add);
            } catch (StoreException unreadable) {
                faults.add(String.valueOf(unreadable.getMessage()));
            }
            try {
                rows.copyTo(row -> {
                    try {
                        writer.add(row);
                    } catch (StoreException damaged) {
                        faults.add(String.valueOf(damaged.getMessage()));
                    }
                });
            } catch (StoreException unreadable) {
                faults.add(String.valueOf(unreadable.getMessage()));
            }
            long entries = writer.seal();
            export.finish();
            return faults.isEmpty()
                    ? Message.of("store.lost.all", entries, target.toString())
                    : Message.of("store.lost.some", entries, target.toString(), faults.get(0));
        }
    }

    private void importRescued() {
        try (DirectoryStream<Path> exports = Files.newDirectoryStream(sqlite.folder(), this::isRescued)) {
            exports.forEach(this::importAndRemove);
        } catch (IOException e) {
            LOG.warn("Cannot look for rescued links in {}: {}", sqlite.folder(), e.toString());
        }
    }

    /** One that fails is kept, and the server starts all the same. */
    private void importAndRemove(Path export) {
        try {
            long added = Backup.add(export, database, rows);
            database.checkFiles();
            Files.delete(export);
            LOG.info("Imported the rescued links in {}. New to this store: {}.", export, added);
        } catch (BadBackup e) {
            LOG.error("Cannot import {}, which is kept. {}", export, e.message().in(Language.EN));
        } catch (IOException | StoreException e) {
            LOG.error("Cannot import {}, which is kept. {}", export, e.getMessage());
        }
    }

    private boolean isRescued(Path path) {
        String name = path.toFile().getName();
        return name.startsWith(prefix()) && name.endsWith(SUFFIX);
    }

    private String prefix() {
        return sqlite.file().getFileName() + "-rescued-";
    }
}
