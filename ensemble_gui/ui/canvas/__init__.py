"""The plot of regions and points, and the tools that edit it."""
