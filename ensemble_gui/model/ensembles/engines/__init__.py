"""The libraries that can grow the trees of gradient boosting. Each is imported when used."""
