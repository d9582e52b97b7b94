package dicelab.store;

import dicelab.WholeFile;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Copies a whole store to a file and back, on either engine, while servers use it. It holds one entry at a time. */
public final class Backup {

    /** How many of a file's entries were new to the store, and how many it had. */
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
                new EntryTable(database, settings.maxStoreMb()).copyTo(writer::add);
                long entries = writer.seal();
                database.checkFiles();
                if (entries == 0 && holdsEntries(target)) {
                    throw StoreException.unusable("store.backup.empty", engine.place(), file.toString());
                }
                export.finish();
                return entries;
            }
        }
    }

    /** Nothing removes links, so an empty store behind such a file is a new one in the old one's place. */
    private static boolean holdsEntries(Path file) {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return new BackupReader(channel).next().isPresent();
        } catch (IOException | BadBackup noExport) {
            return false;
        }
    }

    /** Adds a file's entries under their own IDs. The whole file is verified before the store is so much as opened. */
    public static Restored restore(StoreSettings settings, Path file) throws IOException, BadBackup {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long entries = 0;
            BackupReader trial = new BackupReader(channel);
            while (trial.next().isPresent()) {
                entries++;
            }
            try (Database database = Database.open(Engine.of(settings))) {
                long added = add(new BackupReader(channel), new EntryTable(database, settings.maxStoreMb()));
                database.checkFiles();
                return new Restored(added, entries - added);
            }
        }
    }

    /** Adds a file's entries to an open store, and counts those that were new to it. */
    static long add(Path file, EntryTable rows) throws IOException, BadBackup {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return add(new BackupReader(channel), rows);
        }
    }

    /** One commit for each entry, so that a running server's writes never wait for long. */
    private static long add(BackupReader reader, EntryTable rows) throws IOException, BadBackup {
        long added = 0;
        for (Optional<EntryRow> next = reader.next(); next.isPresent(); next = reader.next()) {
            EntryRow row = next.get();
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
