"""The six base classes of `Form`. Each holds the settings and hooks for one subject."""
