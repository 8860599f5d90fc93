// Two files of one program. The owner defines three templates and instantiates them only by calling
// them. The user has just their declarations, and counts on the owner's instances.

#define DEVICE __attribute__((device))

template <class T>
DEVICE void pinned(T *sum, const T *data);
template <class T>
DEVICE T large(T hash, const T *data);
template <class T>
DEVICE T pair(const T *data);

#ifdef OWNER
// The owner's call passes a local, and so goes to a specialized copy.
template <class T>
DEVICE __attribute__((noinline)) void pinned(T *sum, const T *data) { *sum += *data; }

// This one passes shared memory, to the same effect.
template <class T>
DEVICE __attribute__((noinline)) T pair(const T *data) { return data[0] + data[1]; }

// Stock leaves the owner's call, which we may inline as the last.
template <class T>
DEVICE T large(T hash, const T *data) {
#pragma unroll
  for (int i = 0; i < 300; ++i)
    hash = (hash ^ data[i]) * 31 + (hash >> 9);
  return hash;
}
#define KERNEL owner
#else
#define KERNEL user
#endif

extern "C" __attribute__((global)) void KERNEL(unsigned *data) {
  __attribute__((shared)) unsigned tile[64];
  tile[data[0]] = data[1];
  unsigned sum = pair(tile);
  pinned(&sum, data);
  *data = large(sum, data);
}
