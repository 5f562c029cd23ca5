"""Times tensorops against its peers and against the memory floor. See README.md."""
