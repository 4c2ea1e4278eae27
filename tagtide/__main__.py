import sys

from tagtide.command.cli import main

sys.exit(main())
