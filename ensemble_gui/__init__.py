"""Edit points and watch ensembles decide.

The Python API is listed in ``__init__.pyi`` and described in docs/python-api.md. Each name is
loaded on first use, so that importing the package loads neither Qt nor scikit-learn.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
