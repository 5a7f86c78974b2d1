"""Everything that touches hardware. Only board files import these."""
