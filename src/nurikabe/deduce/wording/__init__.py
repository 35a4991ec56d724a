"""What the sentences share. A technique's own sentence is in its file of the catalogue."""
