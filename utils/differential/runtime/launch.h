// What the kernels and both runners agree on.

#pragma once

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;

/// Each kernel runs as one block of this shape, once in each round.
constexpr u32 SizeX = 4, SizeY = 2, SizeZ = 2, Lanes = SizeX * SizeY * SizeZ;
constexpr u32 Rounds = 3;

/// The kernels of a program, in the order of launch. Only the last must exist.
constexpr const char *Stages[] = {"publish", "prepare", "run"};

template <u32 N> struct Words {
  u32 At[N];
};

/// A kernel parameter that is too large for registers.
struct Parameters {
  u32 F0;
  u16 F1;
  u64 F2;
  Words<32> F3;
};

/// Room for an object that outlives the function that builds it.
struct alignas(16) Storage {
  u8 Bytes[256];
};

struct Memory {
  u32 In[Lanes], Out[Lanes];
  /// What the earlier kernels leave for the last.
  void *Published[Lanes], *Prepared[Lanes];
  Storage ForPublished[Lanes], ForPrepared[Lanes], Spare[Lanes];
};

constexpr u32 mix(u32 State, u32 Value) {
  return ((State << 5 | State >> 27) ^ Value) * 0x9e3779b1u;
}

/// The arguments of one round's kernels.
struct Launch {
  Memory Data = {};
  u32 Uniform;
  Parameters Large = {};

  explicit Launch(u32 Round) {
    u32 State = Round;
    auto Next = [&] { return State = mix(State, 12345) >> 1; };
    for (u32 &Input : Data.In)
      Input = Next();
    Uniform = Next() << 2 | (Round + 1);
    Large = {Next(), static_cast<u16>(Next()), u64{Next()} << 20, {}};
    for (u32 &Word : Large.F3.At)
      Word = Next();
  }

  u32 addResults(u32 Checksum) const {
    for (u32 Result : Data.Out)
      Checksum = mix(Checksum, Result);
    return Checksum;
  }
};
