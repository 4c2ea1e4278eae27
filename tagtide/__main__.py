import sys

from tagtide.cli import main

sys.exit(main())
