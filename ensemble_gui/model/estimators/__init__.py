"""Our methods and rules as scikit-learn estimators."""
