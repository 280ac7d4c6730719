"""What is predicted. To add a kind, subclass `Target` and return it from `Dataset.target`."""
