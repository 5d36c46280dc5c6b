"""The people who play on one device, and what each has achieved."""
