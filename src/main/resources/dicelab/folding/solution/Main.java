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
  static int way(Set<Integer> todo, int row, int col) {
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d], c = col + DC[d];
      if (c >= 0 && c < 6 && todo.contains(6 * r + c))
        return d;
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    List<Integer> cells = new ArrayList<>();
    Set<Integer> todo = new HashSet<>();
    for (int i = 0; i < 36; i++) {
      cells.add(in.nextInt());
      if (cells.get(i) > 1) todo.add(i);
    }
    int[] number = new int[6]; // {number}

    Deque<Integer> path = new ArrayDeque<>(); // @start
    int first = cells.indexOf(1); // {put} @put
    int row = first / 6, col = first % 6; // @put
    int[] die = {0, 1, 2, 3, 4, 5}; // @put
    number[die[BOTTOM]] = 1; // @put
    while (!todo.isEmpty()) { // @roll
      int d = way(todo, row, col); // @roll
      if (d >= 0) // @roll
        path.addLast(d); // @onward
      else if (!path.isEmpty()) // @back
        d = path.removeLast() ^ 1; // {back} @back
      else
        break;
      row += DR[d]; col += DC[d]; // @roll
      die = roll(die, d); // @roll
      int at = 6 * row + col; // @roll
      number[die[BOTTOM]] = cells.get(at); // @roll
      todo.remove(at); // @roll
    }
    boolean net = true; // @print
    for (int each : number) net &= each > 0; // @print
    System.out.println(net ? number[1] : 0); // @print
  }
}
