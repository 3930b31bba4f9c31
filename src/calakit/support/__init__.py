"""What every part needs: diagnostics, limits, decoding, files and parallel work."""
