"""A program as MLIR text, and back.

`printer` writes it, in the spellings of `syntax`. To read it, `scanner` finds the tokens, `terms`
parses types and attributes, and `statements` operations; `reader` then makes a program of those,
with the arrays of `elements`.
"""
