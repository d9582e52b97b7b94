// {opposite}
val OPPOSITE = intArrayOf(5, 3, 4, 1, 2, 0)

fun main() {
  val input = java.util.Scanner(System.`in`)
  val dice = Array(input.nextInt()) {
    IntArray(6) { input.nextInt() }
  }

  // {starts}
  var best = 0
  for (start in 0..5) { // @start
    var top = dice[0][start] // @start
    var total = 0 // @start
    for (die in dice) { // @die
      val bottom = top // {match} @die
      val face = die.indexOf(bottom) // @die
      top = die[OPPOSITE[face]] // @die
      var side = 6 // {side} @die
      while (side == bottom || side == top) // @die
        side-- // @lower
      total += side // @die
    }
    best = maxOf(best, total) // @last
  }
  println(best)
}
