"""The board as SVG, for diagrams, leaflets and web pages."""
