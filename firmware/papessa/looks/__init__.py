"""How each screen is drawn. A board file imports one look."""
