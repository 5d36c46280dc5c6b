"""What is kept of those who play on this device."""
