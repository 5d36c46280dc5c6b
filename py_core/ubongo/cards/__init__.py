"""Decides what each button that leads into a game says, and which game the button opens."""
