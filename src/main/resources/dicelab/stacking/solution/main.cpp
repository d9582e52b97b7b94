#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

// {opposite}
const int OPPOSITE[] = {5, 3, 4, 1, 2, 0};

int main() {
  int n;
  cin >> n;
  vector<array<int, 6>> dice(n);
  for (auto& die : dice)
    for (int& value : die) cin >> value;

  // {starts}
  int best = 0;
  for (int start = 0; start < 6; start++) { // @start
    int top = dice[0][start], total = 0; // @start
    for (auto& die : dice) { // @die
      int bottom = top; // {match} @die
      int face = 0; // @die
      while (die[face] != bottom) face++; // @die
      top = die[OPPOSITE[face]]; // @die
      int side = 6; // {side} @die
      while (side == bottom || side == top) // @die
        side--; // @lower
      total += side; // @die
    }
    best = max(best, total); // @last
  }
  cout << best << '\n';
}
