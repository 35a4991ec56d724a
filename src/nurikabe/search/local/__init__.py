"""Local search, which finds the solutions of loose boards, and proves nothing."""
