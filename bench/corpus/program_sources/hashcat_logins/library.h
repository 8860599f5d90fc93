// hashcat's portable path, with each hash compiled alone.
#pragma once
#include "portable.h"
#include <cmath>
#include <cstdint>

#define _CPU_OPENCL_EMU_H
#undef __CUDACC__
#undef __HIPCC__
#include "inc_vendor.h"
#undef DECLSPEC
#define DECLSPEC DEVICE static
#define MAYBE_VOLATILE
#define rotl32 __builtin_rotateleft32
#define rotr32 __builtin_rotateright32
#define rotl64 __builtin_rotateleft64
#define rotr64 __builtin_rotateright64
#define byte_swap_32 __builtin_bswap32
#define byte_swap_64 __builtin_bswap64

#include "inc_types.h"
#include "inc_platform.cl"
#include "inc_common.cl"

#undef DECLSPEC
#define DECLSPEC DEVICE
#include "inc_hash_md5.h"
#include "inc_hash_sha1.h"
