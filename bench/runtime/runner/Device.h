// The first GPU, through a driver that is loaded at run time. CUDA's driver API
// and HIP's module API differ only in their names.

#ifndef BENCH_RUNTIME_RUNNER_DEVICE_H
#define BENCH_RUNTIME_RUNNER_DEVICE_H

#include "Checking.h"
#include <filesystem>

namespace bench {

/// Every method throws std::runtime_error if the driver reports a failure.
class Device {
public:
  enum class Vendor { NVIDIA, AMD };
  using Kernel = void *;

  explicit Device(Vendor Maker);

  const std::string &getName() const { return Name; }

  void upload(const std::vector<unsigned> &Input);
  Kernel load(const std::filesystem::path &Image, const char *Symbol) const;
  Results compute(Kernel K) const;
  double timeMilliseconds(Kernel K) const;

private:
  template <typename... Ts>
  void call(const char *CUDAName, const char *HIPName, Ts... Arguments) const;
  void launch(Kernel K) const;

  Vendor Maker;
  void *Driver;
  std::string Name;
  unsigned Rows = 0;
  void *Input = nullptr, *Output = nullptr, *Start = nullptr, *Stop = nullptr;
};

} // namespace bench

#endif // BENCH_RUNTIME_RUNNER_DEVICE_H
