"""Turns what a designer does in the page into changes of the recipes' text."""
