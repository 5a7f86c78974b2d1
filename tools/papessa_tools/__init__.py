"""The desktop side. Only the `papessa` command is public; these modules may change."""
