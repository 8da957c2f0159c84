"""Watches a project, and shows it live in a browser."""
