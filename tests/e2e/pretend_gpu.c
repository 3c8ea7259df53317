// Preloaded into the program, it stands between Qt and Mesa, so that llvmpipe can play the part of a real GPU.
//
//     PRETEND_DISPATCH_MS   In the probe, the clock says that each dispatch takes that long.
//     PRETEND_COMPILE_MS    In the probe, each program takes that much longer to link.
//     PRETEND_LOG           The wall adds a line to this file whenever it dispatches a program for the first time.
//                           The dispatch itself is left out.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define BILLION 1000000000LL

static int inProbe;
static __thread long long hiddenNanoseconds;
static unsigned programInUse;
static char dispatched[1 << 16];

static void (*realUse)(unsigned);
static void (*realLink)(unsigned);
static void (*realDispatch)(unsigned, unsigned, unsigned);

__attribute__((constructor)) static void start(int argc, char** argv) {
    inProbe = argc > 1 && strcmp(argv[1], "probe") == 0;
}

int clock_gettime(clockid_t clock, struct timespec* time) {
    static int (*real)(clockid_t, struct timespec*);
    real = real ? real : dlsym(RTLD_NEXT, "clock_gettime");
    const int result = real(clock, time);
    const long long shown = time->tv_sec * BILLION + time->tv_nsec - (clock == CLOCK_MONOTONIC ? hiddenNanoseconds : 0);
    *time = (struct timespec){shown / BILLION, shown % BILLION};
    return result;
}

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * BILLION + time.tv_nsec;
}

static void useProgram(unsigned program) {
    realUse(programInUse = program);
}

static void linkProgram(unsigned program) {
    if (inProbe && getenv("PRETEND_COMPILE_MS")) {
        usleep(1000 * atoi(getenv("PRETEND_COMPILE_MS")));
    }
    realLink(program);
}

static void logFirstDispatch(const char* path) {
    if (!dispatched[programInUse]) {
        dispatched[programInUse] = 1;
        FILE* log = fopen(path, "a");
        fprintf(log, "%u\n", programInUse);
        fclose(log);
    }
}

static void dispatch(unsigned x, unsigned y, unsigned z) {
    if (getenv("PRETEND_LOG")) {
        logFirstDispatch(getenv("PRETEND_LOG"));
        return;
    }
    const long long before = now();
    realDispatch(x, y, z);
    if (inProbe && getenv("PRETEND_DISPATCH_MS")) {
        hiddenNanoseconds += now() - before - 1000000LL * atoi(getenv("PRETEND_DISPATCH_MS"));
    }
}

static void* lookUp(const char* library, const char* finder, const char* name) {
    void* (*find)(const char*) = dlsym(dlopen(library, RTLD_LAZY), finder);
    void* real = find(name);
    if (strcmp(name, "glUseProgram") == 0) {
        realUse = real;
        return useProgram;
    }
    if (strcmp(name, "glLinkProgram") == 0) {
        realLink = real;
        return linkProgram;
    }
    if (strcmp(name, "glDispatchCompute") == 0) {
        realDispatch = real;
        return dispatch;
    }
    return real;
}

void* eglGetProcAddress(const char* name) {
    return lookUp("libEGL.so.1", __func__, name);
}

void* glXGetProcAddress(const char* name) {
    return lookUp("libGLX.so.0", __func__, name);
}

void* glXGetProcAddressARB(const char* name) {
    return lookUp("libGLX.so.0", __func__, name);
}
