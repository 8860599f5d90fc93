// Lets a generated program compile as HIP, as CUDA and for the host, with no
// vendor's headers.

#pragma once

#include "launch.h"

#define NOINLINE __attribute__((noinline))
#define ALWAYS_INLINE __attribute__((always_inline)) inline

#ifdef __NVPTX__
#define BOUNDS(Threads) __attribute__((launch_bounds(Threads)))
#else
#define BOUNDS(Threads)
#endif

#if defined(__AMDGCN__) || defined(__NVPTX__)
#define DEVICE __attribute__((device))
#define SHARED __attribute__((shared))
#define CONSTANT __attribute__((constant))
#define KERNEL(Name, Threads)                                                  \
  extern "C" __attribute__((global)) BOUNDS(Threads) void Name(                \
      Memory *M, u32 K, Parameters P)
#else
#define DEVICE
#define SHARED
#define CONSTANT
#define KERNEL(Name, Threads)                                                  \
  static void Name##Body(Memory *M, u32 K, Parameters P);                      \
  extern "C" void Name(Memory *M, u32 K, const Parameters *P) {                \
    Name##Body(M, K, *P);                                                      \
  }                                                                            \
  static void Name##Body(Memory *M, u32 K, Parameters P)
#endif

#if defined(__AMDGCN__)
#define WORK_ITEM(Axis) __builtin_amdgcn_workitem_id_##Axis()
#elif defined(__NVPTX__)
#define WORK_ITEM(Axis) __nvvm_read_ptx_sreg_tid_##Axis()
#else
extern "C" u32 work_item_x(), work_item_y(), work_item_z();
#define WORK_ITEM(Axis) work_item_##Axis()
#endif

DEVICE ALWAYS_INLINE u32 lane() {
  return WORK_ITEM(x) + SizeX * (WORK_ITEM(y) + SizeY * WORK_ITEM(z));
}

DEVICE ALWAYS_INLINE void *operator new(__SIZE_TYPE__, Storage &Room) {
  return &Room;
}

extern "C" DEVICE __attribute__((weak)) void __cxa_pure_virtual() {
  __builtin_trap();
}
extern "C" DEVICE __attribute__((weak)) void __cxa_deleted_virtual() {
  __builtin_trap();
}

/// No argument has this value, but a compiler cannot know that.
constexpr u32 Never = 0xdeadbeef;

template <typename T, u32 N>
using Vector = T __attribute__((ext_vector_type(N)));

// Clang defines the reading of a member other than the one last written.
union HalfOrBits {
  u16 Bits;
  _Float16 Half;
};

union Word {
  u32 Bits;
  float Real;
  u16 Halves[2];
  u8 Bytes[4];
};

/// Starts without a value. Unlike a plain integer, it may be copied so.
union Unset {
  u32 Bits;
};

template <u32 LowBits, u32 HighBits> struct BitFields {
  u32 Low : LowBits;
  u32 High : HighBits;
};

template <u32 LowBits, u32 HighBits> struct __attribute__((packed)) WideFields {
  u64 Low : LowBits;
  u64 High : HighBits;
};

DEVICE ALWAYS_INLINE u32 fold(u64 Value) { return Value ^ Value >> 32; }

/// Poison if out of range. Vectors convert as in OpenCL, where that is allowed.
template <typename T> DEVICE ALWAYS_INLINE T convert(float Value) {
  return __builtin_convertvector(Vector<float, 2>(Value), Vector<T, 2>).x;
}
