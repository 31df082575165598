"""`python -m parlour` is the `parlour` command."""

import sys

from parlour.cli import main

if __name__ == "__main__":
    sys.exit(main())
