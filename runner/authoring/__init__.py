"""Tools for the authors of adventures."""
