import java.util.Arrays;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long n = in.nextLong(); // {wide}
    int[] faces = new int[6];
    Arrays.setAll(faces, i -> in.nextInt());

    // {pairs}
    int[] least = new int[3]; // @start
    for (int i = 0; i < 3; i++) // @start
      least[i] = Math.min(faces[i], faces[5 - i]); // @start
    Arrays.sort(least); // @start
    // {dice}
    long[] dice = // @start
        {(n - 2) * (5 * n - 6), 8 * n - 12, 4}; // @start

    long shown = 0, total = 0; // @start
    if (n == 1) { // @start
      // {single}
      Arrays.sort(faces); // @single
      total = Arrays.stream(faces, 0, 5).sum(); // @single
    } else {
      for (int k = 0; k < 3; k++) { // @term
        shown += least[k]; // @term
        total += dice[k] * shown; // @term
      }
    }
    System.out.println(total); // @last
  }
}
