"""The `ubongo` command, with one module for each subcommand."""
