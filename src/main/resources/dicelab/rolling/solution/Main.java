import java.util.Scanner;

public class Main {
  static final int TOP = 0, BOTTOM = 1,
      N = 2, S = 3, E = 4, W = 5;
  // By command: east, west, north, south.
  static final int[] DR = {0, 0, -1, 1};
  static final int[] DC = {1, -1, 0, 0};
  static final int[] AHEAD = {E, W, N, S};
  static final int[] BEHIND = {W, E, S, N};

  static void roll(int[] die, int way) {
    int[] old = die.clone();
    die[AHEAD[way]] = old[TOP];
    die[BOTTOM] = old[AHEAD[way]];
    die[BEHIND[way]] = old[BOTTOM];
    die[TOP] = old[BEHIND[way]];
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int cols = in.nextInt();
    int row = in.nextInt();
    int col = in.nextInt();
    int commands = in.nextInt();
    int[][] board = new int[rows][cols];
    for (int[] line : board) {
      for (int c = 0; c < cols; c++) {
        line[c] = in.nextInt();
      }
    }

    int[] die = new int[6];
    for (int i = 0; i < commands; i++) {
      int way = in.nextInt() - 1;
      int r = row + DR[way];
      int c = col + DC[way];
      if (r < 0 || r >= rows
          || c < 0 || c >= cols) {
        continue; // Blocked: no output.
      }
      row = r;
      col = c;
      roll(die, way);

      if (board[row][col] == 0) {
        board[row][col] = die[BOTTOM];
      } else {
        die[BOTTOM] = board[row][col];
        board[row][col] = 0;
      }
      System.out.println(die[TOP]);
    }
  }
}
