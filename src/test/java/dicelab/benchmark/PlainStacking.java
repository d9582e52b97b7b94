package dicelab.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** The solution that a competent student writes, against which {@code solve} is measured. */
public final class PlainStacking {
    private static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};

    private PlainStacking() {}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        int[][] dice = new int[Integer.parseInt(in.readLine().trim())][6];
        for (int[] die : dice) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int face = 0; face < 6; face++) {
                die[face] = Integer.parseInt(line.nextToken());
            }
        }
        int best = 0;
        for (int start = 1; start <= 6; start++) {
            int bottom = start;
            int total = 0;
            for (int[] die : dice) {
                int face = 0;
                while (die[face] != bottom) {
                    face++;
                }
                int top = die[OPPOSITE[face]];
                total += bottom != 6 && top != 6 ? 6 : bottom != 5 && top != 5 ? 5 : 4;
                bottom = top;
            }
            best = Math.max(best, total);
        }
        System.out.println(best);
    }
}
