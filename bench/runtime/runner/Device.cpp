#include "Device.h"
#include <array>
#include <dlfcn.h>
#include <format>
#include <stdexcept>

using namespace bench;

static void *const DefaultStream = nullptr;

template <typename... Ts>
void Device::call(const char *CUDAName, const char *HIPName,
                  Ts... Arguments) const {
  std::string Symbol = Maker == Vendor::NVIDIA ? CUDAName : HIPName;
  auto *Entry = reinterpret_cast<int (*)(Ts...)>(dlsym(Driver, Symbol.c_str()));
  if (!Entry)
    throw std::runtime_error("the driver lacks " + Symbol);
  if (int Status = Entry(Arguments...))
    throw std::runtime_error(std::format("{} gave error {}", Symbol, Status));
}

Device::Device(Vendor Maker)
    : Maker(Maker),
      Driver(dlopen(Maker == Vendor::NVIDIA ? "libcuda.so.1" : "libamdhip64.so",
                    RTLD_NOW)) {
  if (!Driver)
    throw std::runtime_error(dlerror());
  int Handle = 0;
  std::array<char, 256> Text{};
  call("cuInit", "hipInit", 0U);
  call("cuDeviceGet", "hipDeviceGet", &Handle, 0);
  call("cuDeviceGetName", "hipDeviceGetName", Text.data(),
       static_cast<int>(Text.size()), Handle);
  Name = Text.data();
  if (Maker == Vendor::NVIDIA) {
    void *Context = nullptr;
    call("cuDevicePrimaryCtxRetain", "", &Context, Handle);
    call("cuCtxSetCurrent", "", Context);
  }
  for (void **Event : {&Start, &Stop})
    call("cuEventCreate", "hipEventCreateWithFlags", Event, 0U);
}

void Device::upload(const std::vector<unsigned> &Words) {
  Rows = Words.size() / RowWords;
  size_t Bytes = Words.size() * sizeof(unsigned);
  call("cuMemAlloc_v2", "hipMalloc", &Input, Bytes);
  call("cuMemAlloc_v2", "hipMalloc", &Output,
       sizeof(double) * Rows * RowResults);
  call("cuMemcpyHtoD_v2", "hipMemcpyHtoD", Input, Words.data(), Bytes);
}

Device::Kernel Device::load(const std::filesystem::path &Image,
                            const char *Symbol) const {
  void *Module = nullptr;
  Kernel K = nullptr;
  call("cuModuleLoad", "hipModuleLoad", &Module, Image.c_str());
  call("cuModuleGetFunction", "hipModuleGetFunction", &K, Module, Symbol);

  // A workload may have a kernel that builds its objects.
  Kernel Setup = nullptr;
  try {
    call("cuModuleGetFunction", "hipModuleGetFunction", &Setup, Module,
         "setup");
  } catch (const std::runtime_error &) {
    return K;
  }
  launch(Setup);
  return K;
}

void Device::launch(Kernel K) const {
  std::array<void *const *, 2> Arguments = {&Input, &Output};
  call("cuLaunchKernel", "hipModuleLaunchKernel", K, Rows / BlockThreads, 1U,
       1U, BlockThreads, 1U, 1U, /*SharedBytes=*/0U, DefaultStream,
       Arguments.data(),
       /*Extra=*/static_cast<void **>(nullptr));
}

Results Device::compute(Kernel K) const {
  Results Values(size_t{Rows} * RowResults);
  size_t Bytes = Values.size() * sizeof(double);
  call("cuMemcpyHtoD_v2", "hipMemcpyHtoD", Output, Values.data(), Bytes);
  launch(K);
  call("cuMemcpyDtoH_v2", "hipMemcpyDtoH", Values.data(), Output, Bytes);
  return Values;
}

double Device::timeMilliseconds(Kernel K) const {
  // The first launch keeps the GPU busy while the host queues the timed one.
  launch(K);
  call("cuEventRecord", "hipEventRecord", Start, DefaultStream);
  launch(K);
  call("cuEventRecord", "hipEventRecord", Stop, DefaultStream);
  call("cuEventSynchronize", "hipEventSynchronize", Stop);
  float Milliseconds = 0;
  call("cuEventElapsedTime", "hipEventElapsedTime", &Milliseconds, Start, Stop);
  return Milliseconds;
}
