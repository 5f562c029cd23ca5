"""A folder for each family of operations: its references, samples and tests."""
