#include "library.h"

BEGIN_DEVICE_CODE
#include "inc_hash_sha1.cl"
END_DEVICE_CODE
