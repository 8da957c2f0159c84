"""Rules over a bundle, a file a topic. They work out afresh what must be true of it."""
