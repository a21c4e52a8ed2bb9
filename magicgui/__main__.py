import sys

if sys.argv[1:] == ["--search-process"]:  # In a bundle, this is the only way to start Python.
    from magicgui.core.nearest.search.process import serve

    serve()
else:
    from magicgui.cli.no_console import main

    sys.exit(main())
