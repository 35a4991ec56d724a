"""The kernels of the direct techniques, those that need no trial: a `Finder` for each."""
