"""Snapshots, history and the journal, and where they live on disk."""
