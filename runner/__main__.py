"""`python -m runner` is the `tallow` command."""

import sys

from runner.cli import main

sys.exit(main())
