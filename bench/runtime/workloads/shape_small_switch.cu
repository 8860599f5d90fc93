// Four bytes from any place in two words, by a switch on which lanes disagree.
#include "workload.h"

static DEVICE unsigned bytesAt(unsigned Low, unsigned High, unsigned Offset) {
  switch (Offset) {
  case 1:
    return Low >> 8 | High << 24;
  case 2:
    return Low >> 16 | High << 16;
  case 3:
    return Low >> 24 | High << 8;
  default:
    return Low;
  }
}

WORKLOAD(shape_small_switch) {
  unsigned State[4] = {In[0], In[1], In[2], In[3]};
  for (int Step = 0; Step < 256; ++Step)
    for (int I = 0; I < 4; ++I) {
      unsigned Offset = State[(I + 2) % 4] >> 30;
      State[I] = bytesAt(State[I], State[(I + 1) % 4], Offset) + 0x9E3779B9;
    }
  Out[0] = State[0], Out[1] = State[3];
}
