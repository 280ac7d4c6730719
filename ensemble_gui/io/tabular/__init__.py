"""From a grid of cells to a data set: the header, the label, the features and the split."""
