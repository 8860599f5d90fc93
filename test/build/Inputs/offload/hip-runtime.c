// Stands in for the HIP runtime, to which a program hands its kernels at start.

#include <stdio.h>

void *__hipRegisterFatBinary(void *Binary) { return Binary; }
void __hipUnregisterFatBinary(void) {}
void __hipRegisterFunction(void *Binary, void *Stub, const char *Name) {
  printf("registered %s\n", Name);
}
void __hipPopCallConfiguration(void) {}
void hipLaunchKernel(void) {}

int main(void) {}
