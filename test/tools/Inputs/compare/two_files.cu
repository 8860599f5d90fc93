// A kernel whose frame comes from another file: compile once with KERNEL_FILE
// and once without.
#ifdef _OPENMP
#define DEVICE
#pragma omp begin declare target
#else
#define DEVICE __attribute__((device))
#endif

DEVICE int pick(int *p);
#ifndef KERNEL_FILE
DEVICE int pick(int *p) {
  volatile int frame[150];
  frame[p[0]] = 1;
  return frame[p[1]];
}
#endif

#ifdef _OPENMP
#pragma omp end declare target
#endif

#if defined(KERNEL_FILE) && defined(_OPENMP)
void start(int *p) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(64) is_device_ptr(p)
  p[2] = pick(p);
}
#elif defined(KERNEL_FILE)
#ifdef __HIP__
struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
#endif
// With -fgpu-rdc, a hash of the command becomes part of this name.
__attribute__((global, used)) static void start(int *p) { p[2] = pick(p); }
#endif
