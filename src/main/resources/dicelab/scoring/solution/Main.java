import java.util.*;

public class Main {
  static final int TOP = 0, BOTTOM = 1,
      N = 2, S = 3, E = 4, W = 5;
  // {tables}
  static final int[] DR = {0, 1, 0, -1};
  static final int[] DC = {1, 0, -1, 0};
  static final int[] AHEAD = {E, S, W, N};
  static int n, m;
  static int[][] board, size;

  static boolean inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
  }

  static void fill(int r0, int c0) {
    List<int[]> region = new ArrayList<>();
    region.add(new int[] {r0, c0});
    size[r0][c0] = 1; // {mark}
    // {queue}
    for (int i = 0; i < region.size(); i++) {
      for (int d = 0; d < 4; d++) {
        int r = region.get(i)[0] + DR[d];
        int c = region.get(i)[1] + DC[d];
        if (inside(r, c) && size[r][c] == 0
            && board[r][c] == board[r0][c0]) {
          size[r][c] = 1;
          region.add(new int[] {r, c});
        }
      }
    }
    for (int[] at : region)
      size[at[0]][at[1]] = region.size();
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    int k = in.nextInt();
    board = new int[n][m];
    for (int[] line : board)
      for (int c = 0; c < m; c++)
        line[c] = in.nextInt();

    // {once}
    size = new int[n][m];
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (size[r][c] == 0) fill(r, c);

    int[] die = {1, 6, 2, 5, 3, 4}; // @start
    int row = 0, col = 0, d = 0; // @start
    long total = 0; // @start
    for (int i = 0; i < k; i++) { // @move
      if (!inside(row + DR[d], col + DC[d])) // @move
        d = (d + 2) % 4; // {bounce} @bounce
      row += DR[d]; col += DC[d]; // @move
      int a = AHEAD[d], b = AHEAD[(d + 2) % 4]; // @move
      int[] old = die.clone(); // {roll} @move
      die[a] = old[TOP]; die[BOTTOM] = old[a]; // @move
      die[b] = old[BOTTOM]; die[TOP] = old[b]; // @move
      int cell = board[row][col]; // @move
      total += cell * size[row][col]; // @move
      if (die[BOTTOM] > cell) // @move
        d = (d + 1) % 4; // @clockwise
      if (die[BOTTOM] < cell) // @move
        d = (d + 3) % 4; // @anticlockwise
    }
    System.out.println(total); // @print
  }
}
