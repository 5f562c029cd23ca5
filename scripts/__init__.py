"""Tools for developing tensorops. Run each from the root, as `python -m scripts.<name>`."""
