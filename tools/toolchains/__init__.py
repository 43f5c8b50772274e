"""Finding, installing and running the programs that the other tools need."""
