// The game's libc.so. These names lead to bionic.c. The rest are the same in glibc, to which they fall through.
#define FORWARD(name) __asm__(".globl " #name "\n.type " #name ", %function\n" #name ": b bionic_" #name);

FORWARD(__errno)
FORWARD(strerror_r)
FORWARD(sysconf)
FORWARD(__system_property_get)
FORWARD(android_set_abort_message)
FORWARD(malloc)
FORWARD(calloc)
FORWARD(realloc)
FORWARD(posix_memalign)
FORWARD(free)
FORWARD(pthread_attr_init)
FORWARD(pthread_attr_destroy)
FORWARD(pthread_attr_setstacksize)
FORWARD(pthread_create)
FORWARD(dlopen)
FORWARD(dlsym)
