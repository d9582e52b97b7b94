package dicelab.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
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
            Path draft = Files.createTempFile(target.getParent(), ".dicelab-export-", ".part");
            try {
                long entries = write(new EntryTable(database, settings.maxStoreMb()), draft);
                Files.move(draft, target, ATOMIC_MOVE);
                return entries;
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }

    private static long write(EntryTable rows, Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            BackupWriter writer = new BackupWriter(Channels.newOutputStream(channel));
            rows.copyTo(writer);
            long entries = writer.seal();
            channel.force(true);
            return entries;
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
                return new Restored(added, entries - added);
            }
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
