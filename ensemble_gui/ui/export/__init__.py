"""Pictures, animations, tables and scripts that take the results elsewhere."""
