"""The ensemble methods, and how members are sampled and combined."""
