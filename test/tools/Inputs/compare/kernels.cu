// One kernel for each figure. No decision of the inliner's changes them.
#define DEVICE __attribute__((device))
#define CALLED __attribute__((device, noinline))
#define KERNEL extern "C" __attribute__((global))
#ifdef __HIP__
#define LANE __builtin_amdgcn_workitem_id_x()
#define BLOCK(N) __attribute__((amdgpu_flat_work_group_size(1, N)))
#define FEW_WAVES __attribute__((amdgpu_waves_per_eu(1, 2)))
#else
#define LANE __nvvm_read_ptx_sreg_tid_x()
#define BLOCK(N) __attribute__((launch_bounds(N)))
#define FEW_WAVES
#endif

DEVICE inline void *operator new(unsigned long, void *place) { return place; }

struct Shape {
  DEVICE virtual int hit(int x) const = 0;
};
CALLED static int leaf(int x) {
  volatile int frame[16];
  frame[x] = 1;
  return frame[x / 5];
}
struct Box : Shape {
  CALLED int hit(int x) const override {
    volatile int frame[256];
    frame[x] = leaf(x);
    return frame[x / 3];
  }
};
KERNEL void make(void *place) { new (place) Box; }
KERNEL void trace(Shape *shape, int *p) { p[0] = shape->hit(p[1]); }

CALLED static int twice(int x) { return leaf(x) + leaf(x + 7); }
CALLED static int tail(int x) { return leaf(x * 3); }
KERNEL void direct(int *p, double *q) {
  p[0] = twice(p[1]) + tail(p[2]);
  q[0] = q[1] / q[2];
}

CALLED static int tree(int x) {
  return x < 2 ? x : tree(x - 1) * tree(x - 2) + 1;
}
KERNEL void recursive(int *p) { p[0] = tree(p[1]); }

KERNEL void sized(int *p) {
  volatile int *frame = (int *)__builtin_alloca(p[0]);
  frame[p[1]] = 1;
  p[0] = frame[p[2]];
}

KERNEL BLOCK(128) void tiled(int *p) {
  __attribute__((shared)) volatile int tile[6000];
  tile[p[0]] = 1;
  p[1] = tile[p[2]];
}

template <int Count>
DEVICE __attribute__((always_inline)) void mix(float *p) {
  float live[Count];
#pragma unroll
  for (int i = 0; i < Count; i++)
    live[i] = p[64 * i + LANE];
#pragma nounroll
  for (int step = 0; step < p[0]; step++)
#pragma unroll
    for (int i = 0; i < Count; i++)
      live[i] = live[i] * live[(i + 1) % Count] + 1;
#pragma unroll
  for (int i = 0; i < Count; i++)
    p[64 * i + LANE] = live[i];
}
KERNEL void busy(float *p) { mix<70>(p); }
KERNEL BLOCK(64) void crowded(float *p) { mix<270>(p); }
KERNEL FEW_WAVES BLOCK(64) void capped(int *p) { p[0] = 1; }
