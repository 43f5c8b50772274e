"""A snapshot of each public interface, and the programs that list the names."""
