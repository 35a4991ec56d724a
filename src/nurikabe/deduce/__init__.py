"""Step-by-step deduction: explanations, hints and grades."""
