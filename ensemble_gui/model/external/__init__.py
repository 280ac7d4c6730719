"""Other libraries' boosting, read into our own trees. Each is imported only when it is used."""
