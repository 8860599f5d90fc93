// Finds the nearest of 64 obstacles, of two classes. Other files could add to
// the hierarchy, and all lanes visit the same object.
#include "objects.h"

// NOLINTBEGIN(misc-use-internal-linkage): the hierarchy is meant to be open.
struct Probe {
  double X, Y, Distance;
  int Nearest;
};

struct Obstacle {
  int Index;
  DEVICE explicit Obstacle(int Index) : Index(Index) {}
  DEVICE virtual void approach(Probe &P) const = 0;
  DEVICE void offer(Probe &P, double Distance) const {
    if (Distance < P.Distance) {
      P.Distance = Distance;
      P.Nearest = Index;
    }
  }
};

struct Post : Obstacle {
  double X, Y;
  DEVICE Post(int Index, double X, double Y) : Obstacle(Index), X(X), Y(Y) {}
  DEVICE void approach(Probe &P) const override {
    offer(P, (P.X - X) * (P.X - X) + (P.Y - Y) * (P.Y - Y));
  }
};

struct Wall : Obstacle {
  double X;
  DEVICE Wall(int Index, double X) : Obstacle(Index), X(X) {}
  DEVICE void approach(Probe &P) const override {
    offer(P, (P.X - X) * (P.X - X));
  }
};
// NOLINTEND(misc-use-internal-linkage)

static DEVICE Cell<Obstacle> Obstacles[64];

static DEVICE void build() {
  for (int I = 0; I < 64; ++I)
    if (I % 16 == 5)
      new (Obstacles[I]) Wall(I, I + 0.5);
    else
      new (Obstacles[I]) Post(I, I, I * 27 % 64);
}
SETUP(build)

WORKLOAD(virtual_pair, 1e-12) {
  for (int Round = 0; Round < 4; ++Round) {
    Probe P = {between(0.0, 64.0, In[2 * Round]),
               between(0.0, 64.0, In[2 * Round + 1]), 1e9, -1};
    for (const Cell<Obstacle> &O : Obstacles)
      O->approach(P);
    Out[0] += P.Distance;
    Out[1] += P.Nearest;
  }
}
