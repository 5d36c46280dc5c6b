"""What the page talks to: JSON text in, JSON text out."""
