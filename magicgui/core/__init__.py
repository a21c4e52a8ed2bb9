"""The algorithms: no Qt, no files, no printing."""
