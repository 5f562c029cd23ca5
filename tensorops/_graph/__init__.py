"""The methods of Graph that are written in Python."""
