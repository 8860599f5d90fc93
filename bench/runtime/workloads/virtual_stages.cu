// Sends a state through 256 stages, of ten classes that are private to this
// file. All lanes visit the same object.
#include "objects.h"

namespace {

struct State {
  unsigned Word[4];
};

struct Stage {
  DEVICE virtual void apply(State &S) const = 0;
};

template <unsigned Kind> struct Mixer : Stage {
  unsigned Key;
  DEVICE explicit Mixer(unsigned Key) : Key(Key) {}
  DEVICE void apply(State &S) const override {
    for (unsigned I = 0; I <= Kind % 3; ++I) {
      unsigned Sum = S.Word[(Kind + I) % 4] + Key;
      S.Word[(Kind + I + 1) % 4] ^= Sum << (Kind + 1) | Sum >> (31 - Kind);
    }
  }
};

} // namespace

static DEVICE Cell<Stage> Stages[256];

template <unsigned Kind> static DEVICE void buildFrom() {
  for (unsigned I = Kind; I < 256; I += 10)
    new (Stages[I * 37 % 256]) Mixer<Kind>(I * 0x9E3779B9);
  if constexpr (Kind < 9)
    buildFrom<Kind + 1>();
}
SETUP(buildFrom<0>)

WORKLOAD(virtual_stages) {
  State S = {{In[0], In[1], In[2], In[3]}};
  for (const Cell<Stage> &Next : Stages)
    Next->apply(S);
  for (int I = 0; I < 4; ++I)
    Out[I] = S.Word[I];
}
