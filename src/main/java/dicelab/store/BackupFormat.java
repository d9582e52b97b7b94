package dicelab.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of an export: a header, one JSON object for each row, and a seal. See docs/store.md. */
final class BackupFormat {
    /** Version 1 has neither sets nor classes. */
    static final int VERSION = 2;

    static final Pattern HEADER = Pattern.compile("\\{\"format\":\"dicelab-export\",\"version\":([0-9]{1,9})}\n");

    /** More than the largest entry takes in Base64. */
    static final int MAX_LINE = CompressedContent.MAX_SIZE / 2 * 3;

    private static final String SEAL_START = "{\"entries\":";
    private static final String CLASS_ROW_START = "{\"table\":";
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private record Line(String kind, String id, String puzzle, String sha256, int size, byte[] gzip) {}

    private record ClassLine(String table, Map<String, @Nullable Object> row) {}

    private BackupFormat() {}

    static byte[] header() {
        return ("{\"format\":\"dicelab-export\",\"version\":" + VERSION + "}\n").getBytes(US_ASCII);
    }

    /** An entry's line, without its line feed. */
    static byte[] encode(EntryRow row) throws IOException {
        CompressedContent compressed = row.compressed();
        return JSON.writeValueAsBytes(new Line(
                row.kind().code(),
                row.id(),
                compressed.puzzle(),
                compressed.sha256(),
                compressed.size(),
                compressed.gzip()));
    }

    static byte[] encode(ClassRow row) throws IOException {
        return JSON.writeValueAsBytes(new ClassLine(row.table(), row.values()));
    }

    /** The row on a line, if it is well formed. An entry's content must match its hash, and its hash its ID. */
    static Optional<BackupRow> decode(byte[] json, int version) {
        try {
            if (version > 1 && startsWith(json, CLASS_ROW_START)) {
                ClassLine line = JSON.readValue(json, ClassLine.class);
                ClassRow row = new ClassRow(line.table(), line.row());
                return row.isWellFormed() ? Optional.of(row) : Optional.empty();
            }
            return Optional.ofNullable(JSON.readValue(json, Line.class))
                    .flatMap(BackupFormat::verify)
                    .filter(row -> version > 1 || row.kind() != Kind.SET)
                    .map(BackupRow.class::cast);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Optional<EntryRow> verify(Line line) {
        CompressedContent compressed = new CompressedContent(line.puzzle(), line.sha256(), line.size(), line.gzip());
        return Kind.of(line.kind())
                .filter(kind -> compressed.unpack().isPresent())
                .filter(kind -> Ids.candidates(line.sha256()).contains(line.id()))
                .map(kind -> new EntryRow(kind, line.id(), compressed));
    }

    /** The last line. Its hash is that of every byte before it, so that no line can be lost or changed unseen. */
    static byte[] seal(long entries, byte[] hash) {
        return (SEAL_START + entries + ",\"sha256\":\"" + HexFormat.of().formatHex(hash) + "\"}\n").getBytes(US_ASCII);
    }

    static boolean isSeal(byte[] line) {
        return startsWith(line, SEAL_START);
    }

    private static boolean startsWith(byte[] line, String start) {
        return new String(line, 0, Math.min(line.length, start.length()), US_ASCII).equals(start);
    }
}
