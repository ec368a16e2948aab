#pragma once

// OpenSSL 3's own interface to SHA-256 first loads its providers, which keeps 2 MiB more resident. The older one does not.
#define OPENSSL_API_COMPAT 10101

#include <openssl/crypto.h>
#include <openssl/sha.h>
