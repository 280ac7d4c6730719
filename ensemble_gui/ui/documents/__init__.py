"""Opening, importing, saving and recovering the window's work."""
