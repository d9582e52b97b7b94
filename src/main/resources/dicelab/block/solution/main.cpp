#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  long long n; // {wide}
  int faces[6];
  cin >> n;
  for (int &face : faces) cin >> face;

  // {pairs}
  int least[3]; // @start
  for (int i = 0; i < 3; i++) // @start
    least[i] = min(faces[i], faces[5 - i]); // @start
  sort(least, least + 3); // @start
  // {dice}
  long long dice[] = // @start
      {(n - 2) * (5 * n - 6), 8 * n - 12, 4}; // @start

  long long shown = 0, total = 0; // @start
  if (n == 1) { // @start
    // {single}
    sort(faces, faces + 6); // @single
    for (int i = 0; i < 5; i++) // @single
      total += faces[i]; // @single
  } else {
    for (int k = 0; k < 3; k++) { // @term
      shown += least[k]; // @term
      total += dice[k] * shown; // @term
    }
  }
  cout << total << "\n"; // @last
}
