import sys

from gtd_sdk.cli import main

sys.exit(main())
