const val TOP = 0; const val BOTTOM = 1
const val N = 2; const val S = 3
const val E = 4; const val W = 5
// {tables}
val DR = intArrayOf(0, 0, -1, 1)
val DC = intArrayOf(1, -1, 0, 0)
val AHEAD = intArrayOf(E, W, N, S)
val BEHIND = intArrayOf(W, E, S, N)

fun main() {
  val input = java.util.Scanner(System.`in`)
  val n = input.nextInt()
  val m = input.nextInt()
  var row = input.nextInt()
  var col = input.nextInt()
  val k = input.nextInt()
  val board = Array(n) {
    IntArray(m) { input.nextInt() }
  }

  val die = IntArray(6) // @start
  for (i in 1..k) { // @command
    val d = input.nextInt() - 1 // @command
    val r = row + DR[d]; val c = col + DC[d] // @command
    if (r !in 0 until n || c !in 0 until m) // @command
      continue // {blocked} @blocked
    row = r; col = c // @roll
    val old = die.copyOf() // {roll} @roll
    die[AHEAD[d]] = old[TOP] // @roll
    die[BOTTOM] = old[AHEAD[d]] // @roll
    die[BEHIND[d]] = old[BOTTOM] // @roll
    die[TOP] = old[BEHIND[d]] // @roll
    if (board[row][col] == 0) { // @roll
      board[row][col] = die[BOTTOM] // @copy
    } else {
      die[BOTTOM] = board[row][col] // @take
      board[row][col] = 0 // @take
    }
    println(die[TOP]) // @roll
  }
}
