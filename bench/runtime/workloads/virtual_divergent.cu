// Each lane's particle meets its own sequence of media, of four classes, so the
// lanes of a warp call different methods. Other files could add to the
// hierarchy.
#include "objects.h"

// NOLINTBEGIN(misc-use-internal-linkage): the hierarchy is meant to be open.
struct Particle {
  unsigned Seed, Energy, Deposit;
};

struct Medium {
  unsigned Strength;
  DEVICE explicit Medium(unsigned Strength) : Strength(Strength) {}
  DEVICE virtual void collide(Particle &P) const = 0;
};

struct Vacuum : Medium {
  DEVICE Vacuum() : Medium(0) {}
  DEVICE void collide(Particle &) const override {}
};

struct Absorber : Medium {
  DEVICE explicit Absorber(unsigned Strength) : Medium(Strength) {}
  DEVICE void collide(Particle &P) const override {
    unsigned Loss = P.Energy >> Strength;
    P.Energy -= Loss;
    P.Deposit += Loss;
  }
};

struct Scatterer : Medium {
  DEVICE explicit Scatterer(unsigned Strength) : Medium(Strength) {}
  DEVICE void collide(Particle &P) const override {
    P.Seed ^= P.Energy * Strength;
  }
};

struct Source : Medium {
  DEVICE explicit Source(unsigned Strength) : Medium(Strength) {}
  DEVICE void collide(Particle &P) const override {
    P.Energy += P.Seed >> (8 + Strength);
  }
};
// NOLINTEND(misc-use-internal-linkage)

static DEVICE Cell<Medium> Media[32];

static DEVICE void build() {
  for (unsigned I = 0; I < 8; ++I) {
    new (Media[4 * I]) Vacuum;
    new (Media[4 * I + 1]) Absorber(I + 1);
    new (Media[4 * I + 2]) Scatterer(I + 1);
    new (Media[4 * I + 3]) Source(I + 1);
  }
}
SETUP(build)

WORKLOAD(virtual_divergent) {
  Particle P = {In[0], In[1] >> 8, 0};
  for (int Step = 0; Step < 128; ++Step) {
    P.Seed = P.Seed * 1664525 + 1013904223;
    Media[P.Seed >> 27]->collide(P);
  }
  Out[0] = P.Energy;
  Out[1] = P.Deposit;
}
