"""Recipes in, bundle out."""
