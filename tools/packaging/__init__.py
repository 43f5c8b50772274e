"""The packages for Unity, NuGet, C and Python, with their native libraries."""
