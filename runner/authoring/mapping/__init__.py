"""Draws a story as a graph: as Mermaid, or as a page to explore."""
