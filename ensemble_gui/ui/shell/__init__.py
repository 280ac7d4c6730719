"""What is on show in the window, and how much room each part has."""
