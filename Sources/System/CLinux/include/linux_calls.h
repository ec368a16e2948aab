#pragma once

// What Swift's Glibc module leaves out.

#include <getopt.h>
#include <stddef.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

/// Accepts a connection as a non-blocking socket that is closed on exec. Returns -1 and sets errno on failure.
int fw_accept(int listener);

/// The offset of the first `needle` in `haystack`, or -1. Takes linear time.
ptrdiff_t fw_find(const void *haystack, size_t haystack_size, const void *needle, size_t needle_size);

/// Makes an empty file that lives only in memory. Returns its descriptor, or -1.
int fw_memory_file(void);

/// How many cores this process may run on.
int fw_core_count(void);

/// Raises the soft limit on open descriptors to the hard one, and returns the limit now in force.
int fw_raise_descriptor_limit(void);

/// Starts a detached thread with a stack of the given size. Returns 0 or an error number.
int fw_start_thread(size_t stack_size, void *(*body)(void *), void *argument);

/// Catches the next SIGTERM and the next SIGINT. The one after that has its usual effect.
void fw_catch_termination(void);

/// Blocks until a signal has been caught since `fw_catch_termination`.
void fw_wait_for_termination(void);

typedef void (*fw_code_visitor)(const char *path, const void *bytes, size_t size, void *context);

/// Calls `visit` with bytes that tell this build of the program, whose path is empty, and of each library from any
/// other: its build id or, if it was linked without one, each segment of its code and constants.
void fw_visit_loaded_code(fw_code_visitor visit, void *context);
