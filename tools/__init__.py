"""Packaging, toolchains and interface pins. Run as `python -m tools.NAME` from the root."""
