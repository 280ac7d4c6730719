"""Results as tables, scripts and animations."""
