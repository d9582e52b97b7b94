import java.util.*;

public class Main {
  // {faces}
  static final int BOTTOM = 0, TOP = 1,
      E = 2, W = 3, S = 4, N = 5;
  // {tables}
  static final int[] DR = {0, 0, -1, 1};
  static final int[] DC = {1, -1, 0, 0};
  static final int[] AHEAD = {E, W, N, S};

  static int[] roll(int[] die, int d) {
    int ahead = AHEAD[d], behind = AHEAD[d ^ 1];
    int[] next = die.clone();
    next[ahead] = die[TOP];
    next[BOTTOM] = die[ahead];
    next[behind] = die[BOTTOM];
    next[TOP] = die[behind];
    return next;
  }

  // {way}
  static int way(List<Integer> todo, int row, int col) {
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d], c = col + DC[d];
      if (c >= 0 && c < 6 && todo.contains(6 * r + c))
        return d;
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Deque<Integer> path = new ArrayDeque<>(); // @start
    for (int grid = 0; grid < 3; grid++) { // @put
      List<Integer> todo = new ArrayList<>(); // @put
      for (int i = 0; i < 36; i++) // @put
        if (in.nextInt() == 1) todo.add(i); // @put
      int first = todo.remove(0); // {put} @put
      int row = first / 6, col = first % 6; // @put
      int[] die = {0, 1, 2, 3, 4, 5}; // @put
      Set<Integer> used = new HashSet<>(); // @put
      used.add(die[BOTTOM]); // @put
      path.clear(); // @put
      while (!todo.isEmpty()) { // @roll
        int d = way(todo, row, col); // @roll
        if (d >= 0) // @roll
          path.addLast(d); // @onward
        else
          d = path.removeLast() ^ 1; // {back} @back
        row += DR[d]; col += DC[d]; // @roll
        die = roll(die, d); // @roll
        used.add(die[BOTTOM]); // @roll
        todo.remove((Integer) (6 * row + col)); // @roll
      }
      boolean net = used.size() == 6; // @print
      System.out.println(net ? "yes" : "no"); // @print
    }
  }
}
