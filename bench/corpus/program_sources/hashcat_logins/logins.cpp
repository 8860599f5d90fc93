#include "library.h"

struct Login {
  u32 password[16], salt[16], digest[5];
  int passwordBytes, saltBytes;
};

void saltedMd5(Login *logins, int count) {
  forall(count, [=] DEVICE(int i) {
    Login &login = logins[i];
    md5_ctx_t context;
    md5_init(&context);
    md5_update_global(&context, login.salt, login.saltBytes);
    md5_update_global(&context, login.password, login.passwordBytes);
    md5_final(&context);
    for (int k = 0; k < 4; k++)
      login.digest[k] = context.h[k];
  });
}

void keyedSha1(Login *logins, int count) {
  forall(count, [=] DEVICE(int i) {
    Login &login = logins[i];
    sha1_hmac_ctx_t context;
    sha1_hmac_init_global_swap(&context, login.password, login.passwordBytes);
    sha1_hmac_update_global_swap(&context, login.salt, login.saltBytes);
    sha1_hmac_final(&context);
    for (int k = 0; k < 5; k++)
      login.digest[k] = context.opad.h[k];
  });
}
