"""The engine's interface for the page. Requests and replies are both JSON text."""
