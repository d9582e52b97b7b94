#include <iostream>
#include <vector>
using namespace std;

enum { TOP, BOTTOM, N, S, E, W };
// {tables}
const int DR[] = {0, 0, -1, 1};
const int DC[] = {1, -1, 0, 0};
const int AHEAD[] = {E, W, N, S};
const int BEHIND[] = {W, E, S, N};

int main() {
  int n, m, row, col, k;
  cin >> n >> m >> row >> col >> k;
  vector<vector<int>> board(n, vector<int>(m));
  for (auto& line : board)
    for (int& cell : line) cin >> cell;

  vector<int> die(6); // @start
  for (int i = 0; i < k; i++) { // @command
    int d; cin >> d; d--; // @command
    int r = row + DR[d], c = col + DC[d]; // @command
    if (r < 0 || r >= n || c < 0 || c >= m) // @command
      continue; // {blocked} @blocked
    row = r; col = c; // @roll
    auto old = die; // {roll} @roll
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
    cout << die[TOP] << '\n'; // @roll
  }
}
