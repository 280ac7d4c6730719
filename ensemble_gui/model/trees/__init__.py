"""One kind of tree, whoever grew it."""
