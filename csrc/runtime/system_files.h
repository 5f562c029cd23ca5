/* Linux's one-line files in /proc and /sys. */
#pragma once

/* Reads a file's first line; a missing file reads as empty. */
void read_line(const char *directory, const char *name, char *line, int capacity);
