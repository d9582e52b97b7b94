import java.util.Scanner;

public class Main {
  // {opposite}
  static final int[] OPPOSITE =
      {5, 3, 4, 1, 2, 0};
  static int[][] dice;
  static int best;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    dice = new int[in.nextInt()][6];
    for (int[] die : dice) {
      for (int face = 0; face < 6; face++) {
        die[face] = in.nextInt();
      }
    }
    // {room}
    new Thread(null, Main::solve, "", 1 << 28)
        .start();
  }

  static int across(int[] die, int value) {
    int face = 0; // @across
    while (die[face] != value) face++; // @across
    return die[OPPOSITE[face]]; // @across
  }

  static void solve() {
    for (int bottom : dice[0]) { // @start
      int top = across(dice[0], bottom); // @start
      stack(top, bottom, 1, 0); // @start
    }
    System.out.println(best);
  }

  static void stack(int top, int bottom,
      int level, int total) {
    int side = 6; // {side} @die
    while (side == bottom || side == top) // @die
      side--; // @lower
    if (level == dice.length) { // @die
      best = Math.max(best, total + side); // @last
    } else {
      int next = across(dice[level], top); // @next
      stack(next, top, level + 1, total + side); // @next
    }
  }
}
