"""The API. Each module here has a `router`, which the app finds and serves under `/api`."""
