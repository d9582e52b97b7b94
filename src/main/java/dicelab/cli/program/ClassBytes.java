package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Just enough of a class file to read its names, and to point a reference at another class. It needs only the JDK. */
final class ClassBytes {
    private static final int POOL_START = 10;
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;

    /** The bytes that follow each tag (The Java Virtual Machine Specification, 4.4). */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final byte[] bytes;

    /** Where each constant starts, or 0 for a number that is not in use. */
    private final int[] starts;

    private final int poolEnd;

    ClassBytes(byte[] bytes) {
        this.bytes = bytes;
        starts = new int[number(POOL_START - 2)];
        int at = POOL_START;
        int index = 1;
        while (index < starts.length) {
            int tag = bytes[at];
            starts[index] = at;
            at += 1 + SIZES[tag] + (tag == TEXT ? number(at + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
        poolEnd = at;
    }

    /** Every name and string in it. */
    Stream<String> texts() {
        return IntStream.range(1, starts.length)
                .filter(index -> is(index, TEXT))
                .mapToObj(this::text);
    }

    boolean declares(String method) {
        int fields = poolEnd + 8 + 2 * number(poolEnd + 6);
        int methods = fields + 2;
        for (int left = number(fields); left > 0; left--) {
            methods = memberEnd(methods);
        }
        int at = methods + 2;
        for (int left = number(methods); left > 0; left--) {
            if (text(number(at + 2)).equals(method)) {
                return true;
            }
            at = memberEnd(at);
        }
        return false;
    }

    private int memberEnd(int start) {
        int at = start + 8;
        for (int attributes = number(start + 6); attributes > 0; attributes--) {
            at += 6 + ByteBuffer.wrap(bytes).getInt(at + 2);
        }
        return at;
    }

    /** The class with these members, each written as {@code java/lang/System.exit}, taken from another class. */
    byte[] redirect(Set<String> members, Class<?> target) {
        byte[] name = target.getName().replace('.', '/').getBytes(UTF_8);
        ByteBuffer edited = ByteBuffer.allocate(bytes.length + name.length + 6)
                .put(bytes, 0, poolEnd)
                .put((byte) TEXT)
                .putShort((short) name.length)
                .put(name)
                .put((byte) CLASS)
                .putShort((short) starts.length)
                .put(bytes, poolEnd, bytes.length - poolEnd)
                .putShort(POOL_START - 2, (short) (starts.length + 2));
        for (int index = 1; index < starts.length; index++) {
            int at = starts[index];
            if ((is(index, FIELD) || is(index, METHOD)) && members.contains(nameAt(at + 1) + "." + nameAt(at + 3))) {
                edited.putShort(at + 1, (short) (starts.length + 1));
            }
        }
        return edited.array();
    }

    private boolean is(int index, int tag) {
        return starts[index] > 0 && bytes[starts[index]] == tag;
    }

    private String nameAt(int reference) {
        return text(number(starts[number(reference)] + 1));
    }

    private String text(int index) {
        return new String(bytes, starts[index] + 3, number(starts[index] + 1), UTF_8);
    }

    private int number(int at) {
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }
}
