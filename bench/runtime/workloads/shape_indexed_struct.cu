// A small matrix in a struct, whose row is chosen at run time, as by a pivot.
#include "workload.h"

namespace {
struct Matrix {
  unsigned Cells[3][3];
};
} // namespace

WORKLOAD(shape_indexed_struct) {
  Matrix M;
  for (int I = 0; I < 9; ++I)
    M.Cells[I / 3][I % 3] = In[I];
  for (unsigned Step = 0; Step < 256; ++Step) {
    unsigned First = M.Cells[0][0], Second = M.Cells[1][0];
    unsigned Row = M.Cells[2][0] > (First | Second) ? 2 : Second > First;
    for (int I = 0; I < 3; ++I)
      M.Cells[Row][I] = M.Cells[Row][I] * 69069 + M.Cells[I][(I + 1) % 3];
  }
  Out[0] = M.Cells[0][0], Out[1] = M.Cells[2][1];
}
