"""The rules of Nurikabe, each of which implies literals and explains them on request."""
