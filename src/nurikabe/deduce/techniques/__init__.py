"""The direct techniques: those that need no trial.

Each is a function that looks for one place where it applies, takes that step on the board, and
says whether it did. Beside it, a `cite_` function names the evidence of such a step: cells whose
states alone force its conclusion. Citing is done later and only on demand, on a board as it stood
before the step.
"""
