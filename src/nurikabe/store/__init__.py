"""All of the game's state, in SQLite or PostgreSQL.

Each function takes a connection, and is run in one transaction by `Database.read` or `.write`.
A write for a player begins by locking that player's row, so that their writes happen one at a
time however many servers there are, and nothing else needs a lock.
"""
