"""The model of town.json and its images, and their reading and writing."""
