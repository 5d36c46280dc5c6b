"""What every visit knows of backups. `backup_file` and `importing` load with the first import."""

MAX_BACKUP = 6_000_000  # characters; more than a browser stores
