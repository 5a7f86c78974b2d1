"""`python -m papessa_tools` is the `papessa` command."""

from papessa_tools.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
