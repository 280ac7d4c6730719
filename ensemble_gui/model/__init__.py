"""Data, learners, ensembles and their measurement. Nothing here knows about windows."""
