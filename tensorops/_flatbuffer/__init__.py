"""A program as a TOSA flatbuffer."""
