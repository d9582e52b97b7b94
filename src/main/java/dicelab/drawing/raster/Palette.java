package dicelab.drawing.raster;

import dicelab.drawing.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The 256 colours of a GIF: the style sheet's own, greys, and blends of them for smooth edges. All frames have the same,
 * so nothing flickers.
 */
final class Palette {
    private static final int SIZE = 256;
    private static final int BLENDS_A_PAIR = 10;
    private static final int[] COLOURS = spread(withGreys(Picture.colours()));
    private static final IndexColorModel MODEL =
            new IndexColorModel(8, SIZE, COLOURS, 0, false, -1, DataBuffer.TYPE_BYTE);

    /** For each colour of six bits a channel, one more than its index, or 0 until it is met. */
    private final short[] known = new short[1 << 18];

    BufferedImage reduce(BufferedImage image) {
        BufferedImage reduced =
                new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, MODEL);
        int[] from = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] to = ((DataBufferByte) reduced.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < from.length; i++) {
            int rgb = from[i];
            int key = (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f);
            if (known[key] == 0) {
                known[key] = (short) (nearest(rgb) + 1);
            }
            to[i] = (byte) (known[key] - 1);
        }
        return reduced;
    }

    private static int nearest(int rgb) {
        int best = 0;
        for (int i = 1; i < SIZE; i++) {
            if (distance(COLOURS[i], rgb) < distance(COLOURS[best], rgb)) {
                best = i;
            }
        }
        return best;
    }

    /** A white face in the shade would otherwise take the nearest tint, and tints have meanings. */
    private static List<Integer> withGreys(List<Integer> named) {
        return Stream.concat(named.stream(), Stream.of(0xeeeeee, 0xdddddd, 0xcccccc))
                .toList();
    }

    /** After the named colours, each is the blend that lies farthest from all before it. */
    private static int[] spread(List<Integer> named) {
        List<Integer> blends = new ArrayList<>();
        for (int i = 0; i < named.size(); i++) {
            for (int other : named.subList(0, i)) {
                for (int part = 1; part < BLENDS_A_PAIR; part++) {
                    blends.add(blend(named.get(i), other, part));
                }
            }
        }
        int[] colours = new int[SIZE];
        int[] gaps = new int[blends.size()];
        Arrays.fill(gaps, Integer.MAX_VALUE);
        int farthest = 0;
        for (int i = 0; i < SIZE; i++) {
            colours[i] = i < named.size() ? named.get(i) : blends.get(farthest);
            farthest = 0;
            for (int b = 0; b < gaps.length; b++) {
                gaps[b] = Math.min(gaps[b], distance(blends.get(b), colours[i]));
                farthest = gaps[b] > gaps[farthest] ? b : farthest;
            }
        }
        return colours;
    }

    private static int blend(int one, int other, int part) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (one >> shift & 0xff) * part + (other >> shift & 0xff) * (BLENDS_A_PAIR - part);
            rgb |= (sum / BLENDS_A_PAIR) << shift;
        }
        return rgb;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int gap = (one >> shift & 0xff) - (other >> shift & 0xff);
            sum += gap * gap;
        }
        return sum;
    }
}
