// Rays through an octree of boxes. The ray and the hit are locals that
// helpers take; the traversal stack is indexed, and stays in memory regardless.
#include "workload.h"
#include <cmath>

namespace {
struct Ray {
  float Origin[3], Direction[3];
};
struct Hit {
  float Distance = 10;
  unsigned Leaf = 0;
};
} // namespace

constexpr unsigned Depth = 12;

/// The tree halves the unit cube along x, y and z in turn.
static DEVICE void getBox(unsigned Node, float *Low, float *Size) {
  unsigned Level = 0;
  while (Node >> (Level + 1))
    ++Level;
#pragma unroll
  for (unsigned I = 0; I < 3; ++I)
    Low[I] = 0, Size[I] = 1;
#pragma unroll
  for (unsigned I = 0; I < Depth; ++I)
    if (I < Level) {
      Size[I % 3] /= 2;
      Low[I % 3] += (Node >> (Level - 1 - I) & 1) * Size[I % 3];
    }
}

static DEVICE bool entersBox(const Ray &R, const Hit &Best, unsigned Node) {
  float Low[3], Size[3], Near = 0, Far = Best.Distance;
  getBox(Node, Low, Size);
  for (int I = 0; I < 3; ++I) {
    float A = (Low[I] - R.Origin[I]) / R.Direction[I];
    float B = A + Size[I] / R.Direction[I];
    Near = fmaxf(Near, fminf(A, B));
    Far = fminf(Far, fmaxf(A, B));
  }
  return Near <= Far;
}

/// Each leaf holds one sphere.
static DEVICE void hitLeaf(const Ray &R, Hit &Best, unsigned Node,
                           unsigned Word) {
  float Low[3], Size[3], Along = 0, Offset[3], Miss = 0;
  getBox(Node, Low, Size);
  for (int I = 0; I < 3; ++I) {
    Offset[I] = Low[I] + Size[I] / 2 - R.Origin[I];
    Along += Offset[I] * R.Direction[I];
  }
  for (int I = 0; I < 3; ++I) {
    float Across = Offset[I] - Along * R.Direction[I];
    Miss += Across * Across;
  }
  float Radius = Size[0] * between(0.05F, 0.4F, Word);
  if (Miss < Radius * Radius && Along > 0 && Along < Best.Distance)
    Best = {Along, Node};
}

static DEVICE void trace(const Ray &R, Hit &Best, const unsigned *Table) {
  unsigned Stack[7 * Depth / 3 + 1] = {1}, Top = 1;
  while (Top) {
    unsigned Node = Stack[--Top];
    if (Node >> Depth) {
      hitLeaf(R, Best, Node, Table[Node]);
      continue;
    }
#pragma unroll
    for (unsigned Child = 0; Child != 8; ++Child)
      if (entersBox(R, Best, 8 * Node + Child))
        Stack[Top++] = 8 * Node + Child;
  }
}

static DEVICE Ray makeRay(const unsigned *Words) {
  Ray R;
  float Length = 0;
  for (int I = 0; I < 3; ++I) {
    R.Origin[I] = between(0.0F, 0.3F, Words[I]);
    R.Direction[I] = between(0.2F, 1.0F, Words[3 + I]);
    Length += R.Direction[I] * R.Direction[I];
  }
  for (float &Part : R.Direction)
    Part /= sqrtf(Length);
  return R;
}

// Rounding decides a ray that grazes a sphere, so a few rows may differ.
WORKLOAD(ray_traversal, 1e-4, 1e-3) {
  Hit First, Second;
  trace(makeRay(In), First, Table);
  trace(makeRay(In + 6), Second, Table);
  Out[0] = First.Distance, Out[1] = First.Leaf;
  Out[2] = Second.Distance, Out[3] = Second.Leaf;
}
