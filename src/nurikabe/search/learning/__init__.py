"""A clause-learning search over true-or-false variables. It knows nothing of Nurikabe."""
