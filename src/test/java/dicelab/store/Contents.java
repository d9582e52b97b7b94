package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Random;

/** Things to store. */
final class Contents {

    private Contents() {}

    static byte[] text(String text) {
        return text.getBytes(UTF_8);
    }

    /** Bytes that do not compress. */
    static byte[] noise(int size, long seed) {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    static byte[] inputAt(Store store, String id) {
        return store.find(Kind.INPUT, id).orElseThrow().content();
    }
}
