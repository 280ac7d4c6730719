"""Edit points and watch ensemble classifiers decide."""
