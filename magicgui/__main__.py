import sys

from magicgui.cli import main

sys.exit(main())
