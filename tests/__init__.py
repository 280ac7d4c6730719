from pathlib import Path

ROOT = Path(__file__).parents[1]
FILES = ROOT / "tests" / "files"  # As released versions saved them.
