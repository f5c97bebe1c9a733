"""The themes' pictures of pieces, ground, marks and icons. Each fills one cell, from 0, 0 to 100, 100."""
