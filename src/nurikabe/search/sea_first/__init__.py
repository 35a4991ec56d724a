"""A second search, which draws the sea first where there is very little of it."""
