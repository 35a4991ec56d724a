"""The routes of `web/routes` that need no other people. Each module here is found by itself."""
