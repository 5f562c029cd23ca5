/* Preloaded by test_faults.py: makes allocations and thread creation fail on demand. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <link.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>

void *PyObject_CallNoArgs(void *callable) __attribute__((weak));

typedef struct {
    char *begin, *end;
} Code;
static Code extension_code, interpreter_code;

/* The extension's requests are numbered from 0, and those from `first` up to `end` fail. */
long requests_made;
static long first, end;
static __thread __attribute__((tls_model("initial-exec"))) bool watching;

static bool holds(Code code, char *address) {
    return address >= code.begin && address < code.end;
}

/* Directly or through a library. Python code is spared: CPython does not survive every failure. */
static bool comes_from_extension(void) {
    void *frames[24];
    watching = false; /* backtrace may allocate */
    int count = backtrace(frames, sizeof frames / sizeof *frames);
    watching = true;
    for (int index = 0; index < count && !holds(interpreter_code, frames[index]); index++)
        if (holds(extension_code, frames[index]))
            return true;
    return false;
}

static bool refuses(void) {
    if (!watching || !comes_from_extension())
        return false;
    long number = requests_made++;
    if (number < first || number >= end)
        return false;
    errno = ENOMEM;
    return true;
}

#define INTERPOSE(Result, name, failure, parameters, arguments)                                    \
    Result name parameters {                                                                       \
        static Result(*real) parameters;                                                           \
        if (!real)                                                                                 \
            real = dlsym(RTLD_NEXT, #name);                                                        \
        return refuses() ? (failure) : real arguments;                                             \
    }

typedef void *Start(void *);

INTERPOSE(void *, malloc, NULL, (size_t bytes), (bytes))
INTERPOSE(void *, calloc, NULL, (size_t count, size_t size), (count, size))
INTERPOSE(void *, realloc, NULL, (void *old, size_t bytes), (old, bytes))
INTERPOSE(void *, mmap64, MAP_FAILED,
          (void *address, size_t bytes, int protection, int flags, int file, off64_t offset),
          (address, bytes, protection, flags, file, offset))
void *mmap(void *, size_t, int, int, int, off_t) __attribute__((alias("mmap64")));
INTERPOSE(int, pthread_create, EAGAIN,
          (pthread_t * thread, const pthread_attr_t *attributes, Start *start, void *argument),
          (thread, attributes, start, argument))

void locate_code(char *extension_begin, char *extension_end) {
    extension_code = (Code){extension_begin, extension_end};
    char *loop = dlsym(RTLD_DEFAULT, "_PyEval_EvalFrameDefault");
    ElfW(Sym) * symbol;
    dladdr1(loop, &(Dl_info){0}, (void **)&symbol, RTLD_DL_SYMENT);
    interpreter_code = (Code){loop, loop + symbol->st_size};
}

void *call_failing(void *callable, long first_failure, long failures) {
    requests_made = 0;
    first = first_failure;
    end = first + failures;
    watching = true;
    void *result = PyObject_CallNoArgs(callable);
    watching = false;
    return result;
}
