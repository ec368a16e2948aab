#define _GNU_SOURCE

#include "linux_calls.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

int fw_accept(int listener) {
    return accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

ptrdiff_t fw_find(const void *haystack, size_t haystack_size, const void *needle, size_t needle_size) {
    if (haystack_size < needle_size || needle_size == 0) return -1;
    const char *found = memmem(haystack, haystack_size, needle, needle_size);
    return found ? found - (const char *)haystack : -1;
}

int fw_memory_file(void) {
    return memfd_create("framewright", MFD_CLOEXEC);
}

int fw_core_count(void) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int fw_raise_descriptor_limit(void) {
    struct rlimit limit = {0, 0};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
    return limit.rlim_cur > INT_MAX ? INT_MAX : (int)limit.rlim_cur;
}

int fw_start_thread(size_t stack_size, void *(*body)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread;
    int error = pthread_attr_setstacksize(&attributes, stack_size);
    if (error == 0) error = pthread_create(&thread, &attributes, body, argument);
    pthread_attr_destroy(&attributes);
    return error;
}

static sem_t termination;

static void note_termination(int) {
    int saved = errno;
    sem_post(&termination);
    errno = saved;
}

void fw_catch_termination(void) {
    sem_init(&termination, 0, 0);
    struct sigaction action = {.sa_handler = note_termination, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);

    // A process inherits the signal mask of the thread that started it, which may have blocked these.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

void fw_wait_for_termination(void) {
    while (sem_wait(&termination) != 0 && errno == EINTR) {}
}
