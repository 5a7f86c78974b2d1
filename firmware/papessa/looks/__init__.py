"""How each screen is drawn. A board file imports one look, `mono` or `colour`.

A look is put together from parts and a table of metrics. The modules here are the parts that both
looks share; each look's own are in its package.
"""
