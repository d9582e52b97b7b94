import java.util.Scanner;

public class Main {
  // {opposite}
  static final int[] OPPOSITE =
      {5, 3, 4, 1, 2, 0};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] dice = new int[in.nextInt()][6];
    for (int[] die : dice) {
      for (int face = 0; face < 6; face++) {
        die[face] = in.nextInt();
      }
    }

    // {starts}
    int best = 0;
    for (int start = 0; start < 6; start++) { // @start
      int top = dice[0][start], total = 0; // @start
      for (int[] die : dice) { // @die
        int bottom = top; // {match} @die
        int face = 0; // @die
        while (die[face] != bottom) face++; // @die
        top = die[OPPOSITE[face]]; // @die
        int side = 6; // {side} @die
        while (side == bottom || side == top) // @die
          side--; // @lower
        total += side; // @die
      }
      best = Math.max(best, total); // @last
    }
    System.out.println(best);
  }
}
