#include "library.h"

BEGIN_DEVICE_CODE
#include "inc_hash_md5.cl"
END_DEVICE_CODE
