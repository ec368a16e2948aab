#define _GNU_SOURCE

#include "rendering.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long long now_in_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000LL + time.tv_nsec / 1000000;
}

int fw_run_apart(char *const *arguments, int input, int output, int milliseconds) {
    // librsvg would otherwise start a thread for each core, whose stacks count against its memory.
    char *const environment[] = {"PATH=/usr/local/bin:/usr/bin:/bin", "RAYON_NUM_THREADS=1", NULL};
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) return -1;
    pid_t child;
    bool has_failed = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
        || posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
        || posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
        || posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1)
        || posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environment);
    posix_spawn_file_actions_destroy(&actions);
    if (has_failed) return -1;

    int status = 0;
    for (long long end = now_in_milliseconds() + milliseconds; now_in_milliseconds() < end; usleep(1000)) {
        pid_t ended = waitpid(child, &status, WNOHANG);
        if (ended != 0) return ended == child ? status : -1;
    }
    kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    return -1;
}
