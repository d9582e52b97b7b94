package dicelab.store;

import dicelab.WholeFile;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Copies a whole store to a file and back, on either engine, while servers use it. It holds one row at a time. */
public final class Backup {

    /** How many of a file's entries were new to the store, and how many it had. A whole class counts as one. */
    public record Restored(long added, long alreadyThere) {}

    private Backup() {}

    /** Writes the store as it is at one moment, and counts its entries. Only a whole export replaces the file. */
    public static long export(StoreSettings settings, Path file) throws IOException {
        Engine engine = Engine.of(settings);
        try (Database database = Database.openExisting(engine)) {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(target) && (!Files.isRegularFile(target) || engine.owns(target))) {
                throw StoreException.unusable("store.backup.target", file.toString());
            }
            try (WholeFile export = WholeFile.startPrivate(target)) {
                BackupWriter writer = new BackupWriter(export.out());
                // Classes first: no link is ever removed, so every one that they name is there a moment later.
                new ClassRows(database).copyTo(writer::add);
                new EntryTable(database, settings.maxStoreMb()).copyTo(writer::add);
                long entries = writer.seal();
                database.checkFiles();
                if (!writer.hasLinks() && holdsLinks(target)) {
                    throw StoreException.unusable("store.backup.empty", engine.place(), file.toString());
                }
                export.finish();
                return entries;
            }
        }
    }

    /** Nothing removes links, so an empty store behind such a file is a new one in the old one's place. */
    private static boolean holdsLinks(Path file) {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            BackupReader reader = new BackupReader(channel);
            Optional<BackupRow> row = reader.next();
            while (row.orElse(null) instanceof ClassRow) {
                row = reader.next();
            }
            return row.isPresent();
        } catch (IOException | BadBackup noExport) {
            return false;
        }
    }

    /** Adds a file's entries under their own IDs. The whole file is verified before the store is so much as opened. */
    public static Restored restore(StoreSettings settings, Path file) throws IOException, BadBackup {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long entries = 0;
            BackupReader trial = new BackupReader(channel);
            for (Optional<BackupRow> row = trial.next(); row.isPresent(); row = trial.next()) {
                entries += row.get() instanceof ClassRow part && !part.opensClass() ? 0 : 1;
            }
            try (Database database = Database.open(Engine.of(settings))) {
                long added = add(channel, database, new EntryTable(database, settings.maxStoreMb()));
                database.checkFiles();
                return new Restored(added, entries - added);
            }
        }
    }

    /** Adds a file's entries to an open store, and counts those that were new to it. */
    static long add(Path file, Database database, EntryTable rows) throws IOException, BadBackup {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return add(channel, database, rows);
        }
    }

    /** Links first, so that a running server never has a class without them. */
    private static long add(SeekableByteChannel file, Database database, EntryTable rows)
            throws IOException, BadBackup {
        long links = addLinks(new BackupReader(file), rows);
        BackupReader reader = new BackupReader(file);
        ClassRows classes = new ClassRows(database);
        while (reader.next().orElse(null) instanceof ClassRow row) {
            classes.add(row);
        }
        return links + classes.finish();
    }

    /** One commit for each entry, so that a running server's writes never wait for long. */
    private static long addLinks(BackupReader reader, EntryTable rows) throws IOException, BadBackup {
        long added = 0;
        for (Optional<BackupRow> next = reader.next(); next.isPresent(); next = reader.next()) {
            if (!(next.get() instanceof EntryRow row)) {
                continue;
            }
            EntryTable.Claim claim =
                    rows.claim(row.kind(), row.id(), row.compressed().sha256(), row::compressed);
            if (claim == EntryTable.Claim.TAKEN) {
                throw StoreException.unusable("store.backup.taken", row.kind().code(), row.id());
            }
            added += claim == EntryTable.Claim.ADDED ? 1 : 0;
        }
        return added;
    }
}
