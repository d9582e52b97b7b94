import java.util.Scanner;

public class Main {
  // Faces A B C D E F: A-F, B-D, C-E.
  static final int[] OPPOSITE =
      {5, 3, 4, 1, 2, 0};

  static int total(int[][] dice, int start) {
    int bottom = dice[0][start];
    int total = 0;
    for (int[] die : dice) {
      int face = 0;
      while (die[face] != bottom) face++;
      int top = die[OPPOSITE[face]];
      int side = 6;
      while (side == bottom || side == top) {
        side--;
      }
      total += side;
      bottom = top;
    }
    return total;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] dice = new int[in.nextInt()][6];
    for (int[] die : dice) {
      for (int face = 0; face < 6; face++) {
        die[face] = in.nextInt();
      }
    }
    // The first bottom fixes all the rest.
    int best = 0;
    for (int start = 0; start < 6; start++) {
      int total = total(dice, start);
      best = Math.max(best, total);
    }
    System.out.println(best);
  }
}
