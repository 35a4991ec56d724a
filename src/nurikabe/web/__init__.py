"""The game's HTTP server. The worker processes import this package too, so it stays empty."""
