"""The points, and the ways to make, edit, split and spoil them."""
