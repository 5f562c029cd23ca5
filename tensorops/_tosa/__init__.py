"""Graphs as lists of TOSA operators, apart from any file format.

`program` is the structure. `lower` makes one from a graph: `operators` adds any operator from its
table, after `options` and `windows` have rewritten what TOSA lacks.
"""
