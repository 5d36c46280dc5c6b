"""Every stored format, with its versions and migrations, and backups."""
