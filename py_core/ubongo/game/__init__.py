"""The rules of a match and of a solo run, as pure steps from state to state."""
