#include "runtime/system_files.h"

#include <limits.h>
#include <stdio.h>

void read_line(const char *directory, const char *name, char *line, int capacity) {
    char path[PATH_MAX + 32];
    (void)snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (!file || !fgets(line, capacity, file))
        line[0] = '\0';
    if (file)
        (void)fclose(file);
}
