import java.util.Scanner;

public class Main {
  static final int TOP = 0, BOTTOM = 1,
      N = 2, S = 3, E = 4, W = 5;
  // {tables}
  static final int[] DR = {0, 0, -1, 1};
  static final int[] DC = {1, -1, 0, 0};
  static final int[] AHEAD = {E, W, N, S};
  static final int[] BEHIND = {W, E, S, N};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int row = in.nextInt(), col = in.nextInt();
    int k = in.nextInt();
    int[][] board = new int[n][m];
    for (int[] line : board) {
      for (int c = 0; c < m; c++) {
        line[c] = in.nextInt();
      }
    }

    int[] die = new int[6]; // @start
    for (int i = 0; i < k; i++) { // @command
      int d = in.nextInt() - 1; // @command
      int r = row + DR[d], c = col + DC[d]; // @command
      if (r < 0 || r >= n || c < 0 || c >= m) // @command
        continue; // {blocked} @blocked
      row = r; col = c; // @roll
      int[] old = die.clone(); // {roll} @roll
      die[AHEAD[d]] = old[TOP]; // @roll
      die[BOTTOM] = old[AHEAD[d]]; // @roll
      die[BEHIND[d]] = old[BOTTOM]; // @roll
      die[TOP] = old[BEHIND[d]]; // @roll
      if (board[row][col] == 0) { // @roll
        board[row][col] = die[BOTTOM]; // @copy
      } else {
        die[BOTTOM] = board[row][col]; // @take
        board[row][col] = 0; // @take
      }
      System.out.println(die[TOP]); // @roll
    }
  }
}
