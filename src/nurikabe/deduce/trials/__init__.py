"""The techniques that suppose something, and see what follows."""
