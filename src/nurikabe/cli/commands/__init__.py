"""One module per subcommand, named after it, that defines a Click `command`."""
