// For workloads whose objects are built by one kernel and used by another. The
// runner launches `setup` once, and only one of its threads does the work.

#ifndef BENCH_RUNTIME_WORKLOADS_OBJECTS_H
#define BENCH_RUNTIME_WORKLOADS_OBJECTS_H

#include "workload.h"

#ifdef ON_GPU
#define SETUP(Function)                                                        \
  extern "C" __global__ void setup() {                                         \
    if (blockIdx.x == 0 && threadIdx.x == 0)                                   \
      Function();                                                              \
  }
#else
#define SETUP(Function) static const bool IsSetUp = (Function(), true);
#endif

/// Room for one object of any class that is derived from Base.
template <typename Base> struct Cell {
  alignas(8) unsigned char Bytes[32];

  DEVICE const Base *operator->() const {
    return reinterpret_cast<const Base *>(Bytes);
  }
};

/// Lets `new (Cell) Derived` work without <new>, which HIP and CUDA treat
/// differently.
template <typename Base>
DEVICE void *operator new(decltype(sizeof 0), Cell<Base> &Room) {
  return Room.Bytes;
}

#endif // BENCH_RUNTIME_WORKLOADS_OBJECTS_H
