"""Keeps pages from computing sound that nobody hears, which takes a twentieth of a test's work."""

# The page still builds real audio nodes, so a mistake in a sound still throws.
SILENT = """window.AudioContext = class extends OfflineAudioContext {
  constructor() { super({ length: 1, sampleRate: 44100 }); }
  get state() { return "running"; }
  async close() {}
}"""
