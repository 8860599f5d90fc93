// A kernel that keeps its state in a local array, stirs it, and dumps it on
// error. It needs no header, and compiles as CUDA and as HIP.

#ifdef __AMDGCN__
#define LANE __builtin_amdgcn_workitem_id_x()
#else
#define LANE __nvvm_read_ptx_sreg_tid_x()
#endif

static __attribute__((device)) void mix(unsigned *state) {
#pragma unroll
  for (int i = 0; i < 320; ++i) {
    state[i % 16] += state[(i + 5) % 16];
    state[(i + 9) % 16] ^= state[i % 16] << 7 | state[i % 16] >> 25;
  }
}

static __attribute__((device)) void dump(const unsigned *state, unsigned *log) {
  for (int i = 0; i < 16; ++i)
    log[i] = state[i];
}

extern "C" __attribute__((global)) void stir(unsigned *data, unsigned *log) {
  unsigned state[16];
  for (int i = 0; i < 16; ++i)
    state[i] = data[LANE + 256 * i];
  mix(state);
  if (state[0] == 0) {
    dump(state, log);
    __builtin_trap();
  }
  state[0] ^= LANE;
  mix(state);
  for (int i = 0; i < 16; ++i)
    data[LANE + 256 * i] = state[i];
}
