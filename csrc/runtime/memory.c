#include "runtime/memory.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    PAGE_BYTES = 4096,
    MAPPED_FROM = 128 << 10,
    HUGE_PAGES_FROM = 4 << 20, /* as in NumPy */
    MAX_CACHED_BUFFERS = 64,   /* bounds the search */
    DEFAULT_LIMIT = 256000000,
};

/* Sits just before its buffer. */
typedef struct Header {
    void *allocation;
    size_t capacity;
    struct Header *older;
} Header;

enum { OVERHEAD = sizeof(Header) + PAGE_BYTES };

static struct {
    pthread_mutex_t mutex;
    Header *newest;
    size_t bytes, limit;
} cache = {.mutex = PTHREAD_MUTEX_INITIALIZER, .limit = DEFAULT_LIMIT};

void cache_lock(void) {
    pthread_mutex_lock(&cache.mutex);
}

void cache_unlock(void) {
    pthread_mutex_unlock(&cache.mutex);
}

/* Large buffers are mapped. Memory that goes back to malloc stays resident for as long as a small
 * array lives above it. */
static void *map_pages(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

static void deallocate(Header *header) {
    if (header->capacity >= MAPPED_FROM)
        munmap(header->allocation, header->capacity + OVERHEAD);
    else
        free(header->allocation);
}

static void *allocate(size_t bytes) {
    if (bytes > PTRDIFF_MAX - OVERHEAD)
        return NULL;
    char *allocation = (bytes >= MAPPED_FROM ? map_pages : malloc)(bytes + OVERHEAD);
    if (!allocation)
        return NULL;
    char *buffer = allocation + OVERHEAD - (uintptr_t)(allocation + OVERHEAD) % PAGE_BYTES;
    ((Header *)buffer)[-1] = (Header){.allocation = allocation, .capacity = bytes};
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGES_FROM)
        madvise(buffer, bytes, MADV_HUGEPAGE);
#endif
    return buffer;
}

/* The newest buffer that wastes at most an eighth: the likeliest to be in the CPU's cache. */
static void *take_cached(size_t bytes) {
    cache_lock();
    Header **link = &cache.newest;
    while (*link && ((*link)->capacity < bytes || (*link)->capacity - bytes > bytes / 8))
        link = &(*link)->older;
    Header *found = *link;
    if (found) {
        *link = found->older;
        cache.bytes -= found->capacity;
    }
    cache_unlock();
    return found ? found + 1 : NULL;
}

/* Keeps the newest buffers that fit in `limit`, and frees the others once it has unlocked. */
static void trim_and_unlock(size_t limit) {
    Header **link = &cache.newest;
    cache.bytes = 0;
    for (int kept = 0; *link && kept < MAX_CACHED_BUFFERS; kept++, link = &(*link)->older) {
        if ((*link)->capacity > limit - cache.bytes)
            break;
        cache.bytes += (*link)->capacity;
    }
    Header *surplus = *link;
    *link = NULL;
    cache_unlock();
    while (surplus) {
        Header *header = surplus;
        surplus = surplus->older;
        deallocate(header);
    }
}

void *buffer_acquire(size_t bytes) {
    void *buffer = take_cached(bytes);
    if (!buffer)
        buffer = allocate(bytes);
    if (!buffer) {
        cache_empty();
        buffer = allocate(bytes);
    }
    return buffer;
}

void buffer_release(void *buffer) {
    if (!buffer)
        return;
    Header *header = (Header *)buffer - 1;
    cache_lock();
    if (header->capacity > cache.limit) {
        cache_unlock();
        deallocate(header);
        return;
    }
    header->older = cache.newest;
    cache.newest = header;
    trim_and_unlock(cache.limit);
}

size_t buffer_capacity(const void *buffer) {
    return ((const Header *)buffer)[-1].capacity;
}

size_t cache_bytes(void) {
    cache_lock();
    size_t bytes = cache.bytes;
    cache_unlock();
    return bytes;
}

void cache_set_limit(size_t bytes) {
    cache_lock();
    cache.limit = bytes;
    trim_and_unlock(bytes);
}

void cache_empty(void) {
    cache_lock();
    trim_and_unlock(0);
}
