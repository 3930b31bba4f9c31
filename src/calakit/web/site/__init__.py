"""An archive as a static web site."""
