"""The game in a browser: `device/` is its board, `page/` its hardware, and `site` joins them."""
